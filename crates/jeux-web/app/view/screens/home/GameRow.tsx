// One stored game in the list of the home screen.
import type { JSX } from "preact";
import type { GameSummary, ListedGame } from "../../../state/storage/game-list.ts";
import { GameText } from "../../../words/game-text.ts";
import { AnyBoard } from "../../board/AnyBoard.tsx";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";
import { Icon } from "../../parts/Icon.tsx";

export function GameRow({ id, summary }: ListedGame): JSX.Element {
  const { words } = usePage();
  return (
    <li class="game-row">
      <Button variant="row" action={{ type: "go", route: { screen: "game", id } }}>
        {summary ? (
          <Summary id={id} summary={summary} />
        ) : (
          <>
            <span class="row-picture">
              <Icon name="warning" />
            </span>
            <strong>{words.home.damaged}</strong>
          </>
        )}
      </Button>
      <Button
        variant="round"
        icon="bin"
        label={words.home.remove}
        action={{ type: "show", dialog: { type: "delete", id } }}
      />
    </li>
  );
}

function Summary({ id, summary }: { id: string; summary: GameSummary }): JSX.Element {
  const { app, words } = usePage();
  const { layout, bottomPlayer, seating, time, isRetry, realSeating } = summary;
  const text = new GameText(words, seating);
  const realText = new GameText(words, realSeating ?? seating);
  const isLocalTurn = seating.isLocal(seating.snapshot.mover);
  const date = new Date(time).toLocaleDateString(app.settings.language, {
    day: "numeric",
    month: "short",
  });
  return (
    <>
      <span class="row-picture">
        <AnyBoard
          layout={layout}
          board={seating.snapshot.board}
          scene={{ bottomPlayer, hasTray: false }}
        />
      </span>
      <span class="row-words">
        <strong>{realText.opponents()}</strong>
        {realSeating?.isFinished && (
          <span class="row-turn">{words.home.realResult(realText.result())}</span>
        )}
        <span class={isLocalTurn ? "row-turn is-local" : "row-turn"}>{text.headline()}</span>
        <small>
          {isRetry ? words.home.retry : words.games[layout.kind].title} · {date}
        </small>
        {!app.store.isSaved(id) && <b>{words.problems.unsavedBadge}</b>}
      </span>
    </>
  );
}
