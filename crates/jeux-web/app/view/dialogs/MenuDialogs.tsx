// The rare and the risky actions of a game.
import type { JSX } from "preact";
import type { Action } from "../../state/actions.ts";
import type { Dialog } from "../../state/dialogs.ts";
import { LONGEST_NAME } from "../../state/setup.ts";
import type { Table } from "../../state/table.ts";
import { colourOf, Speaker } from "../../words/speaker.ts";
import { Token } from "../board/Marble.tsx";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import type { IconName } from "../parts/Icon.tsx";
import { Sheet } from "../parts/Sheet.tsx";

const show = (dialog: Dialog | null): Action => ({ type: "show", dialog });

export function MenuDialog({ table }: { table: Table }): JSX.Element {
  const { words } = usePage();
  const { sides, snapshot } = table;
  const { id, retry } = table.kept;
  const item = (icon: IconName, label: string, action: Action): JSX.Element => (
    <Button look="row" icon={icon} action={action}>
      {label}
    </Button>
  );
  return (
    <Sheet title={words.menu.title}>
      <div class="menu">
        {retry && item("chart", words.menu.endRetry, { type: "end-retry" })}
        {item("help", words.menu.rules, { type: "go", route: { screen: "game-rules", id } })}
        {snapshot.moveCount > 0 &&
          item("chart", words.menu.moves, { type: "go", route: { screen: "review", id, move: 0 } })}
        {snapshot.canRedo &&
          item("redo", words.menu.redo, { type: "table", action: { type: "redo" } })}
        {sides.held.length > 0 && item("pencil", words.menu.names, show({ type: "names" }))}
        {item("link", words.menu.share, show({ type: "link", isForFriend: false }))}
        {item("download", words.menu.download, { type: "download", id })}
        {item("settings", words.settings.title, show({ type: "settings" }))}
        {table.canStop &&
          item("flag", words.result.endHere, { type: "table", action: { type: "stop" } })}
        {table.resigners.length > 0 && item("flag", words.menu.resign, show({ type: "resign" }))}
      </div>
    </Sheet>
  );
}

export function ResignDialog({ table }: { table: Table }): JSX.Element {
  const { words } = usePage();
  const speaker = new Speaker(words, table.sides);
  const isOne = table.sides.ownTeam !== null;
  return (
    <Sheet title={isOne ? words.menu.resignQuestion : words.menu.resignWho}>
      {table.resigners.slice(0, isOne ? 1 : undefined).map(({ player }) => (
        <Button
          key={player}
          look="danger"
          action={{ type: "table", action: { type: "resign", player } }}
        >
          {!isOne && <Token colour={colourOf(table.layout.kind, player)} />}
          {isOne ? words.menu.resignYes : words.menu.resignFor(speaker.name(player))}
        </Button>
      ))}
      <Button look="primary" action={show(null)}>
        {words.menu.keepPlaying}
      </Button>
    </Sheet>
  );
}

export function NamesDialog({ table }: { table: Table }): JSX.Element {
  const { words, dispatch } = usePage();
  const speaker = new Speaker(words, table.sides);
  return (
    <Sheet title={words.setup.seats}>
      {table.sides.held.map(({ player, name }) => (
        <div key={player} class="seat-row">
          <Token colour={colourOf(table.layout.kind, player)} />
          <input
            type="text"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            aria-label={words.setup.nameOf(speaker.colour(player))}
            placeholder={speaker.colour(player)}
            defaultValue={name ?? ""}
            onChange={(event) =>
              dispatch({
                type: "table",
                action: { type: "rename", player, name: event.currentTarget.value },
              })
            }
          />
        </div>
      ))}
      <Button look="primary" action={show(null)}>
        {words.menu.done}
      </Button>
    </Sheet>
  );
}
