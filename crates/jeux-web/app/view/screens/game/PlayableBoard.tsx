// The board of the active game, with the message of a refusal and what a screen reader is told.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { endOf, originOf, pathOf } from "../../../rules/paths.ts";
import type { Spot } from "../../../rules/types.ts";
import type { GameAction } from "../../../state/actions.ts";
import type { ActiveGame } from "../../../state/play/active-game.ts";
import type { Settings } from "../../../state/settings.ts";
import type { GameText } from "../../../words/game-text.ts";
import { AnyBoard } from "../../board/AnyBoard.tsx";
import type { Controls } from "../../board/input.ts";
import type { Marks } from "../../board/marks.ts";
import type { PulucScene } from "../../board/puluc/scene.ts";
import { usePage } from "../../context.ts";
import { blockTapsBriefly } from "../../parts/double-tap.ts";
import { announcement, describeContents, nameSpots } from "./spoken.ts";

/** A message at the top of the star could hide a hole that is this far above the centre. */
const TOP_OF_STAR = -2;

export function PlayableBoard({
  active,
  text,
}: {
  active: ActiveGame;
  text: GameText;
}): JSX.Element {
  const { app, words, dispatch } = usePage();
  const { layout, snapshot, refusal } = active;
  const names = useMemo(() => nameSpots(layout, text), [layout, words]);

  const describe = (spot: Spot): string => {
    const coordinate = app.settings.coordinates ? ` (${spot})` : "";
    return `${names.get(spot) ?? ""}${coordinate}, ${describeContents(active, text, spot)}`;
  };
  const act = (action: GameAction): void => {
    const plyBefore = active.snapshot.ply;
    dispatch({ type: "game", action });
    if (active.snapshot.ply !== plyBefore) blockTapsBriefly();
  };

  return (
    <div class="board-area">
      <AnyBoard
        layout={layout}
        board={snapshot.board}
        scene={sceneOf(active)}
        marks={marksOf(active, app.settings)}
        controls={{ ...playableSpots(active), label: words.board.label, describe, act }}
      />
      <p class={isRefusalNearTop(active) ? "refusal is-low" : "refusal"} role="alert">
        {refusal && words.refusals[refusal.reason]}
      </p>
      <p id="announcement" class="visually-hidden" aria-live="polite">
        {announcement(active, text, names)}
      </p>
    </div>
  );
}

function movableSpots({ canMove, snapshot }: ActiveGame): Spot[] {
  return canMove ? [...new Set(snapshot.legalMoves.flatMap((path) => originOf(path) ?? []))] : [];
}

function targetSpots({ selection }: ActiveGame): Spot[] {
  return selection?.options.flatMap((path) => endOf(path) ?? []) ?? [];
}

function playableSpots(active: ActiveGame): Pick<Controls, "tabStops" | "draggable" | "targets"> {
  const movable = movableSpots(active);
  const targets = targetSpots(active);
  const path = active.selection?.path;
  if (!path) return { tabStops: movable, draggable: movable, targets };

  // The selected piece is at the end of its path, which in the middle of a chain is not its origin.
  const selected = path.slice(-1);
  const others = movable.filter((spot) => spot !== originOf(path));
  return { tabStops: [...selected, ...targets], draggable: [...others, ...selected], targets };
}

function marksOf(active: ActiveGame, { guides, coordinates }: Settings): Marks {
  const { selection, hint } = active;
  const isAnotherPieceSelected = selection !== null && originOf(selection.path) !== originOf(hint);
  return {
    flaggedPlayer: active.flaggedPlayer,
    lastMove: pathOf(active.lastMove),
    advice: isAnotherPieceSelected ? null : hint,
    selection,
    movable: guides ? movableSpots(active) : [],
    targets: guides ? targetSpots(active) : [],
    refused: active.refusal?.spot,
    animation: active.animation,
    showsCoordinates: coordinates,
  };
}

function sceneOf({ bottomPlayer, entries, lastChange, lastMove }: ActiveGame): PulucScene {
  return {
    bottomPlayer,
    hasTray: true,
    lastThrow: entries.findLast((entry) => entry.kind === "throw"),
    isNewThrow: lastChange !== "undone" && lastChange.length > 0,
    lastMove: lastMove?.kind === "piece" ? lastMove : undefined,
  };
}

/** Returns whether the message of a refusal would hide the refused spot if it stood at the top. */
function isRefusalNearTop({ layout, refusal, bottomPlayer }: ActiveGame): boolean {
  if (!refusal) return false;
  if (layout.kind === "dames") {
    return layout.holes.some(({ spot, y }) => spot === refusal.spot && y < TOP_OF_STAR);
  }
  const isInBluesHalf = Number(refusal.spot) > layout.track / 2;
  return bottomPlayer === 0 ? isInBluesHalf : !isInBluesHalf;
}
