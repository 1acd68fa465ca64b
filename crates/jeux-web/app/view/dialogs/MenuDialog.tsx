// The menu of a game, which holds its rare and its risky actions.
import type { JSX } from "preact";
import type { Action } from "../../state/actions.ts";
import type { Dialog } from "../../state/dialogs.ts";
import type { ActiveGame } from "../../state/play/active-game.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import type { IconName } from "../parts/Icon.tsx";
import { Modal } from "../parts/Modal.tsx";

export function MenuDialog({ active }: { active: ActiveGame }): JSX.Element {
  const { words } = usePage();
  const { menu } = words;
  const { seating, snapshot } = active;
  const { id, retry } = active.saved;
  const showRules: Action = { type: "go", route: { screen: "game-rules", id } };
  const showReview: Action = { type: "go", route: { screen: "review", id, move: 0 } };
  const redo: Action = { type: "game", action: { type: "redo" } };
  const stop: Action = { type: "game", action: { type: "stop" } };
  return (
    <Modal title={menu.title}>
      <div class="menu">
        {retry && item("chart", menu.endRetry, { type: "end-retry" })}
        {item("help", menu.rules, showRules)}
        {snapshot.moveCount > 0 && item("chart", menu.moves, showReview)}
        {snapshot.canRedo && item("redo", menu.redo, redo)}
        {seating.localSeats.length > 0 && item("pencil", menu.names, show({ type: "names" }))}
        {item("link", menu.share, show({ type: "link", isForFriend: false }))}
        {item("download", menu.download, { type: "download", id })}
        {item("settings", words.settings.title, show({ type: "settings" }))}
        {active.canStop && item("flag", words.result.endHere, stop)}
        {active.resignableSeats.length > 0 && item("flag", menu.resign, show({ type: "resign" }))}
      </div>
    </Modal>
  );
}

function item(icon: IconName, label: string, action: Action): JSX.Element {
  return (
    <Button variant="row" icon={icon} action={action}>
      {label}
    </Button>
  );
}

function show(dialog: Dialog): Action {
  return { type: "show", dialog };
}
