// A game in play. Every part has a size of its own, so no message ever moves the board.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Spot, Step } from "../../rules/types.ts";
import type { Action, TableAction } from "../../state/actions.ts";
import { endOf } from "../../state/hand.ts";
import type { Table } from "../../state/table.ts";
import { guidance, mainButton, news } from "../../words/prompt.ts";
import { colourOf, Speaker } from "../../words/speaker.ts";
import { AnyBoard } from "../board/AnyBoard.tsx";
import { announcement, describeContents, spotNames } from "../board/describe.ts";
import { Token } from "../board/Marble.tsx";
import { usePage } from "../context.ts";
import { Button, raiseShield } from "../parts/Button.tsx";
import { Header } from "../parts/Header.tsx";
import { Icon } from "../parts/Icon.tsx";

/** How many of the last moves a large screen lists. */
const LOGGED_MOVES = 12;

interface Props {
  table: Table;
  speaker: Speaker;
}

function lastOf<K extends Step["kind"]>(
  steps: Step[],
  kind: K,
): Extract<Step, { kind: K }> | undefined {
  return steps.filter((step): step is Extract<Step, { kind: K }> => step.kind === kind).pop();
}

function Seats({ table: { sides, snapshot }, speaker }: Props): JSX.Element {
  const { words } = usePage();
  const tallyWords = sides.kind === "dames" ? words.board.home : words.board.left;
  return (
    <ul class={`seats seats-${snapshot.seats.length}`} aria-label={words.board.players}>
      {snapshot.seats.map((seat) => {
        const { count = 0, total = 0 } =
          snapshot.board.tallies.find(({ player }) => player === seat.player) ?? {};
        const colour = colourOf(sides.kind, seat.player);
        const isMover = seat.player === snapshot.mover && !sides.isFinished;
        return (
          <li key={seat.player} class={`seat colour-${colour}`} aria-current={isMover}>
            <Token colour={colour} />
            <span class="seat-name">{speaker.label(seat)}</span>
            {seat.skill !== null && (
              <span class="seat-skill" role="img" aria-label={words.computerAt(seat.skill)}>
                <Icon name="computer" />
                {seat.skill}
              </span>
            )}
            {seat.rank === null ? (
              <span class="seat-tally" role="img" aria-label={tallyWords(count, total)}>
                {count}
                <small>/{total}</small>
              </span>
            ) : (
              <span class="seat-tally">{words.ordinal(seat.rank)}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Playfield({ table, speaker }: Props): JSX.Element {
  const { app, words, dispatch } = usePage();
  const { layout, snapshot, hand, refusal, steps } = table;
  const { guides, coordinates } = app.settings;
  const names = useMemo(() => spotNames(table, speaker), [table, words]);
  const origins = table.awaitsMove
    ? [...new Set(snapshot.moves.flatMap((path) => path[0] ?? []))]
    : [];
  const targets = hand?.options.flatMap((path) => endOf(path) ?? []) ?? [];
  const held = hand?.path.slice(-1) ?? [];
  const last = steps
    .slice(-2)
    .filter((step) => step.kind !== "throw")
    .pop();
  const describe = (spot: Spot): string =>
    `${names.get(spot) ?? ""}${coordinates ? ` (${spot})` : ""}, ${describeContents(table, speaker, spot)}`;

  const act = (action: TableAction): void => {
    const { place } = table.snapshot;
    dispatch({ type: "table", action });
    if (table.snapshot.place !== place) raiseShield();
  };

  // The reason stands at the end of the board that is further from the tap.
  const refusedHole =
    layout.kind === "dames" ? layout.holes.find(({ spot }) => spot === refusal?.spot) : undefined;
  const isFarHalf =
    layout.kind === "dames"
      ? (refusedHole?.y ?? 0) < -2
      : Number(refusal?.spot) > layout.track / 2 === (table.facing === 0);
  return (
    <div class="playfield">
      <AnyBoard
        layout={layout}
        board={snapshot.board}
        scene={{
          facing: table.facing,
          thrown: lastOf(steps, "throw"),
          isFresh: table.latest !== "undone" && table.latest.length > 0,
          last: last?.kind === "piece" ? last : undefined,
          hasTray: true,
        }}
        marks={{
          mover: snapshot.mover,
          trail: last && "path" in last ? last.path : undefined,
          advice: hand && hand.path[0] !== table.hint?.[0] ? null : table.hint,
          hand,
          movable: guides ? origins : [],
          targets: guides ? targets : [],
          refused: refusal?.spot,
          flight: table.flight,
          showsCoordinates: coordinates,
        }}
        controls={{
          label: words.board.label,
          stops: hand ? [...held, ...targets] : origins,
          draggable: [...origins.filter((spot) => spot !== hand?.path[0]), ...held],
          targets,
          describe,
          act,
        }}
      />
      <p class={isFarHalf ? "refusal is-low" : "refusal"} role="alert">
        {refusal && words.obstacles[refusal.reason]}
      </p>
      <p id="voice" class="unseen" aria-live="polite">
        {announcement(table, speaker, names)}
      </p>
    </div>
  );
}

function Status({ table, speaker }: Props): JSX.Element {
  const { snapshot, sides, thinking } = table;
  const subject = sides.isFinished ? snapshot.winners[0] : snapshot.mover;
  const isTrouble = table.notice !== null || table.halt === "failed";
  return (
    <div class="status">
      <p id="headline" class="headline">
        {typeof subject === "number" && <Token colour={colourOf(sides.kind, subject)} />}
        <span>{speaker.headline()}</span>
      </p>
      <p class="detail">
        <span id="guidance" class="guidance" aria-live={isTrouble ? "polite" : "off"}>
          {guidance(table, speaker)}
        </span>
        {!isTrouble && <span class="news">{news(table, speaker)}</span>}
      </p>
      {thinking && (
        <progress class="thinking" max={100} value={thinking.percent} aria-hidden="true" />
      )}
    </div>
  );
}

export function GameScreen({ table }: { table: Table }): JSX.Element {
  const { app, words } = usePage();
  const speaker = new Speaker(words, table.sides);
  const main = mainButton(table, speaker);
  const { id, retry } = table.kept;
  const { layout, snapshot } = table;
  const showsThrow = layout.kind === "puluc" && layout.throws === 2 && snapshot.mover !== null;
  const when = (isAllowed: boolean, action: TableAction): Action | null =>
    isAllowed ? { type: "table", action } : null;
  const logged = table.steps.filter((step) => step.kind !== "throw").slice(-LOGGED_MOVES);
  return (
    <main class="screen table">
      <Header title={retry ? words.home.retry : words.games[table.layout.kind][0]}>
        {showsThrow && (
          <small class="badge">{words.turn.throwOf(snapshot.board.throwsAgain ? 1 : 2)}</small>
        )}
        {!app.shelf.isSaved(id) && (
          <Button
            id="unsaved"
            look="danger"
            icon="warning"
            action={{ type: "show", dialog: { type: "unsaved", id } }}
          >
            {words.problems.unsavedBadge}
          </Button>
        )}
        {retry && (
          <Button
            id="end-retry"
            look="round"
            icon="chart"
            label={words.menu.endRetry}
            action={{ type: "end-retry" }}
          />
        )}
        <Button
          id="menu"
          look="round"
          icon="menu"
          label={words.menu.title}
          action={{ type: "show", dialog: { type: "menu" } }}
        />
      </Header>
      <Seats table={table} speaker={speaker} />
      <Playfield table={table} speaker={speaker} />
      <ol class="log" aria-hidden="true">
        {logged.reverse().map((step) => (
          <li key={step.place}>
            <Token colour={colourOf(table.layout.kind, step.player)} />
            {speaker.step(step)}
          </li>
        ))}
      </ol>
      <Status table={table} speaker={speaker} />
      <div class="bar">
        <Button id="undo" look="tool" icon="undo" action={when(table.canUndo, { type: "undo" })}>
          {words.actions.undo}
        </Button>
        <Button id="main" look="primary" action={main.action}>
          {main.label}
        </Button>
        <Button
          id="hint"
          look="tool"
          icon="hint"
          repeats
          action={when(table.canHint && !table.thinking, { type: "hint" })}
        >
          {words.actions.hint}
        </Button>
      </div>
    </main>
  );
}
