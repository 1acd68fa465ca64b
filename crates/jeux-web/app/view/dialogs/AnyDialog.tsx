// Chooses the component of each dialog, and makes those that are only a message.
import type { ComponentChildren, JSX } from "preact";
import type { Fault } from "../../rules/types.ts";
import type { Dialog } from "../../state/dialogs.ts";
import type { Explained, Words } from "../../words/en.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Modal } from "../parts/Modal.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { MenuDialog } from "./MenuDialog.tsx";
import { NamesDialog } from "./NamesDialog.tsx";
import { PasteDialog } from "./PasteDialog.tsx";
import { ResignDialog } from "./ResignDialog.tsx";
import { ResultDialog } from "./ResultDialog.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";

export function AnyDialog({ dialog }: { dialog: Dialog }): JSX.Element | null {
  const { app, words } = usePage();
  const { problems } = words;
  const { active } = app;
  switch (dialog.type) {
    case "menu":
      return active && <MenuDialog active={active} />;
    case "names":
      return active && <NamesDialog seating={active.seating} />;
    case "resign":
      return active && <ResignDialog active={active} />;
    case "result":
      return active && <ResultDialog active={active} />;
    case "link":
      return active && <LinkDialog active={active} isForFriend={dialog.isForFriend} />;
    case "paste":
      return <PasteDialog />;
    case "settings":
      return <SettingsDialog />;
    case "unsaved":
      return <MessageWithDownload message={problems.unsaved} id={dialog.id} />;
    case "damaged-game":
      return <MessageWithDownload message={problems.damagedGame} id={dialog.id} />;
    case "delete":
      return (
        <Message message={problems.remove} dismissLabel={words.cancel}>
          <Button variant="danger" icon="bin" action={{ type: "delete", id: dialog.id }}>
            {problems.removeYes}
          </Button>
        </Message>
      );
    case "altered-link":
      return (
        <Message message={problems.alteredLink} dismissLabel={problems.keepMine}>
          <Button action={{ type: "accept-altered-link", fragment: dialog.fragment }}>
            {problems.takeTheirs}
          </Button>
        </Message>
      );
    case "missing-game":
      return <Message message={problems.missingGame} />;
    case "damaged-link":
      return <Message message={problems.damagedLink} />;
    case "bad-file":
      return <Message message={{ title: problems.badFile, text: explain(dialog.fault, words) }} />;
  }
}

interface MessageProps {
  message: Explained;
  /** The label of the button that changes nothing. It is "OK" by default. */
  dismissLabel?: string;
  /** Other buttons. */
  children?: ComponentChildren;
}

function Message({ message, dismissLabel, children }: MessageProps): JSX.Element {
  const { words } = usePage();
  return (
    <Modal title={message.title}>
      <p>{message.text}</p>
      {children}
      <Button id="dismiss" variant="primary" action={{ type: "show", dialog: null }}>
        {dismissLabel ?? words.problems.ok}
      </Button>
    </Modal>
  );
}

function MessageWithDownload({ message, id }: { message: Explained; id: string }): JSX.Element {
  const { words } = usePage();
  return (
    <Message message={message}>
      <Button icon="download" action={{ type: "download", id }}>
        {words.menu.download}
      </Button>
    </Message>
  );
}

/** Returns why a file does not open. */
function explain(fault: Fault, { problems }: Words): string {
  switch (fault.code) {
    case "bad-line":
      return problems.badLine(fault.line);
    case "too-large":
      return problems.tooLarge;
    case "too-new":
      return problems.tooNew;
    default:
      return problems.notAGame;
  }
}
