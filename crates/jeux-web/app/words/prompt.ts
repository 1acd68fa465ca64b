// What the game screen asks of the player: one sentence, and one main button.
import { originOf } from "../rules/paths.ts";
import type { Action, GameAction } from "../state/actions.ts";
import type { ActiveGame } from "../state/play/active-game.ts";
import type { Words } from "./en.ts";
import type { GameText } from "./game-text.ts";

interface MainButton {
  label: string;
  /** A button that cannot be used now has no action. */
  action: Action | null;
}

/** Returns the sentence that says what to do next, or why nothing is happening. */
export function guidance(active: ActiveGame, text: GameText): string {
  const { turn, notices, stalls } = text.words;
  const { seating, snapshot } = active;
  if (active.stall) return stalls[active.stall];
  if (active.notice) return notices[active.notice];
  if (seating.hasUnsentLink) return turn.sendLink(text.names(seating.linkRecipients));
  if (snapshot.mover === null) return "";
  if (active.hasJustFoundBetterMove && !active.selection && active.thinking?.about !== "hint") {
    return turn.betterFound;
  }
  if (active.thinking?.about === "move") return turn.thinking(text.name(snapshot.mover));
  if (active.isLocalTurn) return guidanceOnOwnTurn(active, text.words);
  return seating.correspondence ? turn.linkSent : "";
}

function guidanceOnOwnTurn(active: ActiveGame, { turn }: Words): string {
  const { snapshot, selection, hint } = active;
  const isDames = active.layout.kind === "dames";
  if (active.canThrow) return turn.throwNow;
  if (active.thinking) return turn.hintComing;
  if (active.mustPass) return turn.noMove;
  if (active.isMidChain) return turn.jumpOn;
  if (snapshot.legalMoves.length === 1) return turn.onlyMove;
  if (hint && originOf(selection?.path) === originOf(hint)) return turn.hintShown;
  if (selection) return isDames ? turn.pickHole : turn.pickSquare;
  if (active.saved.retry?.ply === snapshot.ply) return turn.retry;
  return isDames ? turn.pickMarble : turn.pickPiece(snapshot.board.score ?? 0);
}

/** Returns the button for the player's next step, such as to throw, to move or to send a link. */
export function mainButton(active: ActiveGame, { actions }: Words): MainButton {
  const { seating, stall } = active;
  if (stall === "engine-failed") return gameButton(actions.tryAgain, { type: "resume" }, true);
  if (stall === "other-tab") return gameButton(actions.goOn, { type: "resume" }, true);
  if (seating.isFinished) {
    return { label: actions.result, action: { type: "show", dialog: { type: "result" } } };
  }
  if (seating.correspondence && !active.isLocalTurn) {
    const action: Action = { type: "show", dialog: { type: "link", isForFriend: true } };
    return { label: actions.sendLink, action };
  }

  const isPuluc = seating.kind === "puluc";
  if (isPuluc && !active.canMove) {
    return gameButton(actions.throw, { type: "throw" }, active.canThrow);
  }
  const moveLabel = isPuluc ? actions.move : actions.stopHere;
  const label = active.mustPass ? actions.pass : moveLabel;
  return gameButton(label, { type: "confirm" }, active.moveToConfirm !== null);
}

function gameButton(label: string, action: GameAction, isEnabled: boolean): MainButton {
  return { label, action: isEnabled ? { type: "game", action } : null };
}
