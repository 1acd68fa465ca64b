// The first screen: a game to start, or one to go on with.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useInstaller, useIsStorageLasting } from "../../browser/keeping.ts";
import { Game } from "../../rules/game.ts";
import type { Kind, Start } from "../../rules/types.ts";
import type { Row } from "../../state/listing.ts";
import { Speaker } from "../../words/speaker.ts";
import { AnyBoard } from "../board/AnyBoard.tsx";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Icon } from "../parts/Icon.tsx";

const SHOWCASES: Record<Kind, Start> = {
  dames: { kind: "dames", rules: "", seats: "ABCDEF" },
  puluc: { kind: "puluc", rules: "track=5", position: "2/R/-/Rbb/-/Br/2 R" },
};

function GameCard({ kind }: { kind: Kind }): JSX.Element {
  const { words } = usePage();
  const [title, about] = words.games[kind];
  const picture = useMemo(() => {
    const game = Game.start(SHOWCASES[kind], 0n);
    return <AnyBoard layout={game.layout(0)} board={game.snapshot().board} />;
  }, [kind]);
  return (
    <Button
      id={`new-${kind}`}
      look="card"
      action={{ type: "go", route: { screen: "setup", kind } }}
    >
      <span class="card-picture">{picture}</span>
      <span class="card-words">
        <strong>{title}</strong>
        <span>{about}</span>
        <span class="card-play">
          <Icon name="play" />
          {words.play}
        </span>
      </span>
    </Button>
  );
}

function GameRow({ row: { id, summary } }: { row: Row }): JSX.Element {
  const { app, words } = usePage();
  const speaker = summary && new Speaker(words, summary.sides);
  const isOwnTurn = summary?.sides.holds(summary.sides.snapshot.mover) === true;
  const date = new Date(summary?.time ?? 0).toLocaleDateString(app.settings.language, {
    day: "numeric",
    month: "short",
  });
  return (
    <li class="game-row">
      <Button look="row" action={{ type: "go", route: { screen: "game", id } }}>
        <span class="row-picture">
          {summary ? (
            <AnyBoard layout={summary.layout} board={summary.sides.snapshot.board} />
          ) : (
            <Icon name="warning" />
          )}
        </span>
        {summary && speaker ? (
          <span class="row-words">
            <strong>{speaker.opponents()}</strong>
            <span class={isOwnTurn ? "row-turn is-own" : "row-turn"}>{speaker.headline()}</span>
            <small>
              {summary.isRetry ? words.home.retry : words.games[summary.layout.kind][0]} · {date}
              {!app.shelf.isSaved(id) && <b> · {words.problems.unsavedBadge}</b>}
            </small>
          </span>
        ) : (
          <strong>{words.home.damaged}</strong>
        )}
      </Button>
      <Button
        look="round"
        icon="bin"
        label={words.home.remove}
        action={{ type: "show", dialog: { type: "delete", id } }}
      />
    </li>
  );
}

function OpenFile(): JSX.Element {
  const { words, dispatch } = usePage();
  const input = useRef<HTMLInputElement>(null);
  const open = async (field: HTMLInputElement): Promise<void> => {
    const file = field.files?.[0];
    if (!file) return;
    // One byte past the limit is enough to refuse it, and a file that cannot be read holds no game.
    const start = file.slice(0, Game.mostBytes() + 1);
    const bytes = new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
    field.value = "";
    dispatch({ type: "open-file", bytes });
  };
  return (
    <>
      <Button look="quiet" icon="file" action={() => input.current?.click()}>
        {words.home.openFile}
      </Button>
      <input
        id="file"
        ref={input}
        type="file"
        hidden
        onChange={(event) => void open(event.currentTarget)}
      />
    </>
  );
}

export function HomeScreen(): JSX.Element {
  const { app, words } = usePage();
  const install = useInstaller();
  const isLasting = useIsStorageLasting();
  const other = app.settings.language === "en" ? "fr" : "en";
  return (
    <main class="screen home">
      <header class="header">
        <h1 tabindex={-1}>{words.site}</h1>
        <Button id="language" look="quiet" action={{ type: "set", changes: { language: other } }}>
          <span lang={other}>{other === "fr" ? "Français" : "English"}</span>
        </Button>
        <Button
          id="settings"
          look="round"
          icon="settings"
          label={words.settings.title}
          action={{ type: "show", dialog: { type: "settings" } }}
        />
      </header>
      <div class="cards">
        <GameCard kind="dames" />
        <GameCard kind="puluc" />
      </div>
      {app.rows.length > 0 && (
        <section>
          <h2>{words.home.yourGames}</h2>
          <ul class="game-rows">
            {app.rows.map((row) => (
              <GameRow key={row.id} row={row} />
            ))}
          </ul>
          <p class="explanation">{isLasting ? words.home.kept : words.home.mayBeCleared}</p>
        </section>
      )}
      <div class="home-tools">
        <Button
          id="paste"
          look="quiet"
          icon="link"
          action={{ type: "show", dialog: { type: "paste" } }}
        >
          {words.home.openLink}
        </Button>
        <OpenFile />
        {install && (
          <Button look="quiet" icon="download" action={install}>
            {words.home.install}
          </Button>
        )}
      </div>
    </main>
  );
}
