// The first screen: a game to start, or one to go on with.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useInstall } from "../../../browser/install.ts";
import { useIsStoragePersistent } from "../../../browser/persistence.ts";
import { Game } from "../../../rules/game.ts";
import type { GameKind, Start } from "../../../rules/types.ts";
import { LANGUAGE_NAMES } from "../../../words/languages.ts";
import { AnyBoard } from "../../board/AnyBoard.tsx";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";
import { Icon } from "../../parts/Icon.tsx";
import { GameRow } from "./GameRow.tsx";

/** The position that each game's card shows. */
const CARD_POSITIONS: Record<GameKind, Start> = {
  dames: { kind: "dames", rules: "", seats: "ABCDEF" },
  puluc: { kind: "puluc", rules: "track=5", position: "2/R/-/Rbb/-/Br/2 R" },
};

export function HomeScreen(): JSX.Element {
  const { app, words } = usePage();
  const install = useInstall();
  return (
    <main class="screen home">
      <HomeHeader />
      <div class="cards">
        <GameCard kind="dames" />
        <GameCard kind="puluc" />
      </div>
      {app.listedGames.length > 0 && <StoredGames />}
      <div class="home-tools">
        <Button
          id="paste"
          variant="quiet"
          icon="link"
          action={{ type: "show", dialog: { type: "paste" } }}
        >
          {words.home.openLink}
        </Button>
        <OpenFileButton />
        {install && (
          <Button variant="quiet" icon="download" action={install}>
            {words.home.install}
          </Button>
        )}
      </div>
    </main>
  );
}

function HomeHeader(): JSX.Element {
  const { app, words } = usePage();
  const otherLanguage = app.settings.language === "en" ? "fr" : "en";
  return (
    <header class="header">
      <h1 tabindex={-1}>{words.site}</h1>
      <Button
        id="language"
        variant="quiet"
        action={{ type: "change-settings", changes: { language: otherLanguage } }}
      >
        <span lang={otherLanguage}>{LANGUAGE_NAMES[otherLanguage]}</span>
      </Button>
      <Button
        id="settings"
        variant="round"
        icon="settings"
        label={words.settings.title}
        action={{ type: "show", dialog: { type: "settings" } }}
      />
    </header>
  );
}

function GameCard({ kind }: { kind: GameKind }): JSX.Element {
  const { words } = usePage();
  const { title, text } = words.games[kind];
  const picture = useMemo(() => {
    const game = Game.start(CARD_POSITIONS[kind], 0n);
    return <AnyBoard layout={game.layout(0)} board={game.snapshot().board} />;
  }, [kind]);
  return (
    <Button
      id={`new-${kind}`}
      variant="card"
      action={{ type: "go", route: { screen: "setup", kind } }}
    >
      <span class="card-picture">{picture}</span>
      <span class="card-words">
        <strong>{title}</strong>
        <span>{text}</span>
        <span class="card-play">
          <Icon name="play" />
          {words.play}
        </span>
      </span>
    </Button>
  );
}

function StoredGames(): JSX.Element {
  const { app, words } = usePage();
  const isPersistent = useIsStoragePersistent();
  return (
    <section>
      <h2>{words.home.yourGames}</h2>
      <ul class="game-rows">
        {app.listedGames.map(({ id, summary }) => (
          <GameRow key={id} id={id} summary={summary} />
        ))}
      </ul>
      <p class="explanation">{isPersistent ? words.home.kept : words.home.mayBeCleared}</p>
    </section>
  );
}

function OpenFileButton(): JSX.Element {
  const { words, dispatch } = usePage();
  const input = useRef<HTMLInputElement>(null);
  const openChosenFile = async (field: HTMLInputElement): Promise<void> => {
    const file = field.files?.[0];
    if (!file) return;
    // One byte past the limit is enough to refuse a file, and one that cannot be read holds no
    // game.
    const beginning = file.slice(0, Game.maxFileBytes() + 1);
    const bytes = new Uint8Array(await beginning.arrayBuffer().catch(() => new ArrayBuffer(0)));
    // An input that still held the file would not report it being chosen again.
    field.value = "";
    dispatch({ type: "open-file", bytes });
  };
  return (
    <>
      <Button variant="quiet" icon="file" action={() => input.current?.click()}>
        {words.home.openFile}
      </Button>
      <input
        id="file"
        ref={input}
        type="file"
        hidden
        onChange={(event) => void openChosenFile(event.currentTarget)}
      />
    </>
  );
}
