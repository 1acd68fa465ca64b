// The board and its changes in words, for a screen reader.
import { endOf, originOf, pathOf } from "../../../rules/paths.ts";
import type { Entry, Layout, Path, Pile, Spot } from "../../../rules/types.ts";
import type { ActiveGame } from "../../../state/play/active-game.ts";
import type { GameText } from "../../../words/game-text.ts";
import { rowsOf } from "../../board/geometry.ts";

type SpotNames = Map<Spot, string>;

/**
 * Returns what each spot is called. Holes are counted from the top left, as the player sees them.
 */
export function nameSpots(layout: Layout, text: GameText): SpotNames {
  const { board: words } = text.words;
  const names: SpotNames = new Map();
  if (layout.kind === "dames") {
    for (const [row, holes] of rowsOf(layout.holes).entries()) {
      for (const [index, { spot }] of holes.entries()) {
        names.set(spot, words.hole(row + 1, index + 1));
      }
    }
    return names;
  }

  for (let square = 1; square <= layout.track; square += 1) {
    names.set(String(square), words.square(square));
  }
  names.set("0", words.spiral(text.name(0)));
  names.set(String(layout.track + 1), words.spiral(text.name(1)));
  return names;
}

/** Returns what stands on a spot, and whether the spot is a goal or a target. */
export function describeContents(active: ActiveGame, text: GameText, spot: Spot): string {
  const { board: words } = text.words;
  const { layout, snapshot, selection } = active;
  const pile = pileShownOn(active, spot);
  const parts: string[] = [];
  if (!pile) parts.push(words.empty);
  else if (layout.kind === "dames") parts.push(text.colour(pile.owner));
  else parts.push(words.pile(text.colour(pile.owner), pile.own, pile.prisoners));

  if (layout.kind === "dames" && active.isLocalTurn) {
    const goal = layout.goals.find(({ player }) => player === snapshot.mover);
    if (goal?.spots.includes(spot)) parts.push(words.goal);
  }
  if (selection?.options.some((option) => endOf(option) === spot)) parts.push(words.target);
  return parts.join(", ");
}

/**
 * In the middle of a chain, the selected peg is shown at its last landing and not at its origin.
 */
function pileShownOn({ snapshot, selection }: ActiveGame, spot: Spot): Pile | undefined {
  const origin = originOf(selection?.path);
  const { piles } = snapshot.board;
  if (spot === endOf(selection?.path)) return piles.find((pile) => pile.spot === origin);
  return spot === origin ? undefined : piles.find((pile) => pile.spot === spot);
}

/** Returns what has just happened and where, and then whose turn it is. */
export function announcement(active: ActiveGame, text: GameText, names: SpotNames): string {
  const { events, board, turn, actions } = text.words;
  const fromTo = (path: Path | null | undefined): string => {
    const from = names.get(originOf(path) ?? "");
    const to = names.get(endOf(path) ?? "");
    return from && to ? events.fromTo(from, to) : "";
  };
  const tell = (entry: Entry): string => {
    if (entry.kind !== "throw")
      return `${text.entry(entry)} ${fromTo(pathToRest(entry, active.layout))}`;
    const dots = entry.faces.filter(Boolean).length;
    return `${text.entry(entry)} ${board.dice(dots, entry.score)}`;
  };

  if (active.isMidChain) return `${fromTo(active.selection?.path)} ${turn.jumpOn}`;
  if (active.hint) return `${actions.hint}. ${fromTo(active.hint)}`;
  const happened = active.lastChange === "undone" ? [events.undone] : active.lastChange.map(tell);
  return [...happened, text.headline()].join(" ");
}

/** Returns a move's path. A Puluc piece that leaves the track comes to rest on its own spiral. */
function pathToRest(entry: Entry, layout: Layout): Path | undefined {
  if (entry.kind !== "piece" || layout.kind !== "puluc" || entry.returned === 0)
    return pathOf(entry);
  const ownSpiral = entry.player === 0 ? 0 : layout.track + 1;
  return [...entry.path.slice(0, -1), String(ownSpiral)];
}
