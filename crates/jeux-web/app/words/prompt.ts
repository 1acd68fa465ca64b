// What the game screen asks of the player: one sentence, and one main button.
import type { Action } from "../state/actions.ts";
import type { Table } from "../state/table.ts";
import type { Speaker } from "./speaker.ts";

export interface MainButton {
  label: string;
  /** A button that cannot be used now has none, and stays where it is. */
  action: Action | null;
}

export function guidance(table: Table, speaker: Speaker): string {
  const { turn, notices } = speaker.words;
  const { sides, snapshot, hand } = table;
  if (table.halt === "failed") return turn.failed;
  if (table.notice) return notices[table.notice];
  if (table.owesLink && sides.friend) return turn.sendLink(speaker.name(sides.friend.player));
  if (snapshot.mover === null) return "";
  if (table.thinking?.about === "move") return turn.thinking(speaker.name(snapshot.mover));
  if (!table.isOwnTurn) return sides.friend ? turn.linkSent : "";

  if (snapshot.next === "throw") return turn.throwNow;
  if (table.thinking) return turn.hintComing;
  if (table.mustPass) return turn.noMove;
  if (table.isMidChain) return turn.jumpOn;
  if (snapshot.moves.length === 1) return turn.onlyMove;
  if (table.hint && hand?.path[0] === table.hint[0]) return turn.hintShown;
  if (hand) return sides.kind === "dames" ? turn.pickHole : turn.pickSquare;
  if (table.kept.retry?.place === snapshot.place) return turn.retry;
  return sides.kind === "dames" ? turn.pickMarble : turn.pickPiece(snapshot.board.score ?? 0);
}

/** The last move, which stays in words through the next throw. */
export function news(table: Table, speaker: Speaker): string {
  const last = table.steps
    .slice(-2)
    .filter((step) => step.kind !== "throw")
    .pop();
  return last ? speaker.step(last) : "";
}

export function mainButton(table: Table, speaker: Speaker): MainButton {
  const { actions } = speaker.words;
  const { sides, snapshot } = table;
  if (table.halt) {
    const label = table.halt === "failed" ? actions.tryAgain : actions.goOn;
    return { label, action: { type: "table", action: { type: "resume" } } };
  }
  if (sides.isFinished)
    return { label: actions.result, action: { type: "show", dialog: { type: "result" } } };
  if (sides.friend && !table.isOwnTurn) {
    return {
      label: actions.sendLink,
      action: { type: "show", dialog: { type: "link", isForFriend: true } },
    };
  }
  if (sides.kind === "puluc" && !table.awaitsMove) {
    const mayThrow = table.isOwnTurn && snapshot.next === "throw";
    return {
      label: actions.throw,
      action: mayThrow ? { type: "table", action: { type: "throw" } } : null,
    };
  }
  const moving = sides.kind === "puluc" ? actions.move : actions.stopHere;
  return {
    label: table.mustPass ? actions.pass : moving,
    action: table.readyMove ? { type: "table", action: { type: "confirm" } } : null,
  };
}
