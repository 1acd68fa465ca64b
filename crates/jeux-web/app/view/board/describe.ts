// The board in words, for a screen reader.
import type { Spot, Step } from "../../rules/types.ts";
import { endOf } from "../../state/hand.ts";
import type { Table } from "../../state/table.ts";
import type { Speaker } from "../../words/speaker.ts";
import { rowsOf } from "./geometry.ts";

/** What each spot is called, as the player sees the board. */
export function spotNames({ layout }: Table, speaker: Speaker): Map<Spot, string> {
  const { board } = speaker.words;
  if (layout.kind === "dames") {
    const rows = rowsOf(layout.holes.map((hole) => ({ ...hole, y: hole.y * 10 })));
    return new Map(
      rows.flatMap((row, y) => row.map(({ spot }, x) => [spot, board.hole(y + 1, x + 1)])),
    );
  }
  const names = new Map(
    Array.from({ length: layout.track }, (_, index) => [
      String(index + 1),
      board.square(index + 1),
    ]),
  );
  return names
    .set("0", board.spiral(speaker.name(0)))
    .set(String(layout.track + 1), board.spiral(speaker.name(1)));
}

export function describeContents(table: Table, speaker: Speaker, spot: Spot): string {
  const { board } = speaker.words;
  const { layout, snapshot, hand } = table;
  const path = hand?.path ?? [];
  const origin = spot === endOf(path) ? path[0] : spot === path[0] ? undefined : spot;
  const pile = snapshot.board.piles.find((candidate) => candidate.spot === origin);
  const parts = [board.empty];
  if (pile) {
    const colour = speaker.colour(pile.owner);
    parts[0] = layout.kind === "dames" ? colour : board.pile(colour, pile.own, pile.prisoners);
  }
  const goal =
    layout.kind === "dames" && layout.goals.find(({ player }) => player === snapshot.mover);
  if (goal && table.isOwnTurn && goal.spots.includes(spot)) parts.push(board.goal);
  if (hand?.options.some((option) => endOf(option) === spot)) parts.push(board.target);
  return parts.join(", ");
}

/** What has just happened, with where, and then whose turn it is. */
export function announcement(table: Table, speaker: Speaker, names: Map<Spot, string>): string {
  const { events, board } = speaker.words;
  const fromTo = (path: readonly Spot[] | null | undefined): string =>
    path && path.length > 1
      ? events.fromTo(names.get(path[0] ?? "") ?? "", names.get(endOf(path) ?? "") ?? "")
      : "";
  const tell = (step: Step): string => {
    if (step.kind !== "throw")
      return `${speaker.step(step)} ${fromTo("path" in step ? step.path : null)}`;
    return `${speaker.step(step)} ${board.dice(step.faces.filter(Boolean).length, step.score)}`;
  };
  if (table.isMidChain) return `${fromTo(table.hand?.path)} ${speaker.words.turn.jumpOn}`;
  if (table.hint) return `${speaker.words.actions.hint}. ${fromTo(table.hint)}`;
  const happened = table.latest === "undone" ? [events.undone] : table.latest.map(tell);
  return [...happened, speaker.headline()].join(" ");
}
