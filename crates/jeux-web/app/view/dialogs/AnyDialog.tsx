import type { ComponentChildren, JSX } from "preact";
import type { Fault } from "../../rules/types.ts";
import type { Dialog } from "../../state/dialogs.ts";
import type { Explained, Words } from "../../words/en.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Sheet } from "../parts/Sheet.tsx";
import { LinkDialog, PasteDialog } from "./LinkDialog.tsx";
import { MenuDialog, NamesDialog, ResignDialog } from "./MenuDialogs.tsx";
import { ResultDialog } from "./ResultDialog.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";

interface MessageProps {
  text: Explained;
  /** The label of the button that changes nothing. */
  dismissal?: string;
  children?: ComponentChildren;
}

function Message({ text: [title, explanation], dismissal, children }: MessageProps): JSX.Element {
  const { words } = usePage();
  return (
    <Sheet title={title}>
      <p>{explanation}</p>
      {children}
      <Button id="dismiss" look="primary" action={{ type: "show", dialog: null }}>
        {dismissal ?? words.problems.ok}
      </Button>
    </Sheet>
  );
}

function fileProblem({ problems }: Words, fault: Fault): string {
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

export function AnyDialog({ dialog }: { dialog: Dialog }): JSX.Element | null {
  const { app, words } = usePage();
  const { problems } = words;
  const { table } = app;
  switch (dialog.type) {
    case "menu":
      return table && <MenuDialog table={table} />;
    case "names":
      return table && <NamesDialog table={table} />;
    case "resign":
      return table && <ResignDialog table={table} />;
    case "result":
      return table && <ResultDialog table={table} />;
    case "link":
      return table && <LinkDialog table={table} isForFriend={dialog.isForFriend} />;
    case "paste":
      return <PasteDialog />;
    case "settings":
      return <SettingsDialog />;
    case "unsaved":
    case "damaged-game":
      return (
        <Message text={dialog.type === "unsaved" ? problems.unsaved : problems.damagedGame}>
          <Button icon="download" action={{ type: "download", id: dialog.id }}>
            {words.menu.download}
          </Button>
        </Message>
      );
    case "delete":
      return (
        <Message text={problems.remove} dismissal={words.cancel}>
          <Button look="danger" icon="bin" action={{ type: "delete", id: dialog.id }}>
            {problems.removeYes}
          </Button>
        </Message>
      );
    case "altered-link":
      return (
        <Message text={problems.alteredLink} dismissal={problems.keepMine}>
          <Button action={{ type: "open-apart", fragment: dialog.fragment }}>
            {problems.takeTheirs}
          </Button>
        </Message>
      );
    case "missing-game":
      return <Message text={problems.missingGame} />;
    case "damaged-link":
      return <Message text={problems.damagedLink} />;
    case "bad-file":
      return <Message text={[problems.badFile, fileProblem(words, dialog.fault)]} />;
  }
}
