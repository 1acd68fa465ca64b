// A game in play. Every part has a size of its own, so no message ever moves the board.
import type { JSX } from "preact";
import type { ActiveGame } from "../../../state/play/active-game.ts";
import { GameText } from "../../../words/game-text.ts";
import { guidance, mainButton } from "../../../words/prompt.ts";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";
import { Header } from "../../parts/Header.tsx";
import { PlayerIcon } from "../../parts/PlayerIcon.tsx";
import { PlayableBoard } from "./PlayableBoard.tsx";
import { Seats } from "./Seats.tsx";

/** How many of the last moves a large screen has room for, at most. */
const RECENT_MOVES = 20;

interface Props {
  active: ActiveGame;
  text: GameText;
}

export function GameScreen({ active }: { active: ActiveGame }): JSX.Element {
  const { words } = usePage();
  const text = new GameText(words, active.seating);
  return (
    <main class={`screen game game-${active.layout.kind}`}>
      <GameHeader active={active} />
      <Seats seating={active.seating} text={text} />
      <PlayableBoard active={active} text={text} />
      <RecentMoves active={active} text={text} />
      <Status active={active} text={text} />
      <ActionBar active={active} />
    </main>
  );
}

function GameHeader({ active }: { active: ActiveGame }): JSX.Element {
  const { app, words } = usePage();
  const { layout, snapshot } = active;
  const { id, retry } = active.saved;
  const countsThrows = layout.kind === "puluc" && layout.throws === 2 && snapshot.mover !== null;
  return (
    <Header title={retry ? words.home.retry : words.games[layout.kind].title}>
      {countsThrows && (
        <small class="badge">{words.turn.throwOf(snapshot.board.throwsAgain ? 1 : 2)}</small>
      )}
      {!app.store.isSaved(id) && (
        <Button
          id="unsaved"
          variant="danger"
          icon="warning"
          action={{ type: "show", dialog: { type: "unsaved", id } }}
        >
          {words.problems.unsavedBadge}
        </Button>
      )}
      {retry && (
        <Button
          id="end-retry"
          variant="round"
          icon="chart"
          label={words.menu.endRetry}
          action={{ type: "end-retry" }}
        />
      )}
      <Button
        id="menu"
        variant="round"
        icon="menu"
        label={words.menu.title}
        action={{ type: "show", dialog: { type: "menu" } }}
      />
    </Header>
  );
}

/** A screen reader skips this list, because it has been told each move as it was played. */
function RecentMoves({ active, text }: Props): JSX.Element {
  const moves = active.entries.filter(({ kind }) => kind !== "throw");
  const newestFirst = moves.slice(-RECENT_MOVES).reverse();
  return (
    <ol class="move-list recent-moves" aria-hidden="true">
      {newestFirst.map((move) => (
        <li key={move.ply}>
          <PlayerIcon kind={active.layout.kind} player={move.player} />
          {text.entry(move)}
        </li>
      ))}
    </ol>
  );
}

/** Says whose turn it is, what to do, and what the last move was. */
function Status({ active, text }: Props): JSX.Element {
  const { snapshot, seating, thinking, lastMove } = active;
  const headlinePlayer = (seating.isFinished ? snapshot.winners[0] : snapshot.mover) ?? null;
  // A problem takes both lines, and is the only guidance that a screen reader is told.
  const hasProblem = active.notice !== null || active.stall !== null;
  return (
    <div class="status">
      <p id="headline" class="headline">
        {headlinePlayer !== null && <PlayerIcon kind={seating.kind} player={headlinePlayer} />}
        <span>{text.headline()}</span>
      </p>
      <p class="detail">
        <span id="guidance" class="guidance" aria-live={hasProblem ? "polite" : "off"}>
          {guidance(active, text)}
        </span>
        {!hasProblem && lastMove && <span class="remark">{text.entry(lastMove)}</span>}
      </p>
      {thinking && (
        <progress class="thinking" max={100} value={thinking.percentDone} aria-hidden="true" />
      )}
    </div>
  );
}

function ActionBar({ active }: { active: ActiveGame }): JSX.Element {
  const { words } = usePage();
  const main = mainButton(active, words);
  return (
    <div class="action-bar">
      <Button
        id="undo"
        variant="tool"
        icon="undo"
        action={active.canUndo ? { type: "game", action: { type: "undo" } } : null}
      >
        {words.actions.undo}
      </Button>
      <Button id="main" variant="primary" action={main.action}>
        {main.label}
      </Button>
      {active.hasHints && (
        <Button
          id="hint"
          variant="tool"
          icon="hint"
          isRepeatable
          action={active.canHint ? { type: "game", action: { type: "hint" } } : null}
        >
          {words.actions.hint}
        </Button>
      )}
    </div>
  );
}
