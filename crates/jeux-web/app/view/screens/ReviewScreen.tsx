// Steps through a game. The board shows the position before a move, with that move and a better one.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Action } from "../../state/actions.ts";
import type { Study } from "../../state/study.ts";
import { colourOf, Speaker } from "../../words/speaker.ts";
import { AnyBoard } from "../board/AnyBoard.tsx";
import { Token } from "../board/Marble.tsx";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Header } from "../parts/Header.tsx";
import { ChanceGraph } from "./ChanceGraph.tsx";

interface Props {
  study: Study;
  index: number;
}

function Judgement({ study, index }: Props): JSX.Element {
  const { app, words } = usePage();
  const speaker = new Speaker(words, study.table.sides);
  const move = study.moves[index];
  const verdict = study.verdictOn(index);
  const percent = (chance: number): number => Math.round(100 * chance);
  const notation =
    app.settings.coordinates && move && "path" in move ? ` (${move.path.join("-")})` : "";
  const chance = verdict && words.review.chance(percent(verdict.before), percent(verdict.after));
  return (
    <div class="status" aria-live="polite" aria-atomic="true">
      <p id="headline" class="headline">
        {move && <Token colour={colourOf(study.table.layout.kind, move.player)} />}
        {verdict && (
          <span class={`grade grade-${verdict.grade}`}>
            {verdict.better ? words.grades[verdict.grade] : words.review.best}
          </span>
        )}
        {!verdict && <span>{move ? speaker.name(move.player) : speaker.headline()}</span>}
      </p>
      <p class="detail">
        <span class="guidance">{move ? speaker.step(move) + notation : words.review.end}</span>
        <span class="news">{study.hasFailed ? words.review.failed : chance}</span>
      </p>
    </div>
  );
}

function MoveList({ study, index }: Props): JSX.Element {
  const { words, dispatch } = usePage();
  const speaker = new Speaker(words, study.table.sides);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[Math.min(index, study.moves.length - 1)]?.scrollIntoView({
      block: "nearest",
    });
  }, [index]);
  return (
    <ol class="log move-list" ref={list} aria-label={words.review.moves}>
      {study.moves.map((step, move) => {
        const grade = study.verdictOn(move)?.grade ?? "good";
        return (
          <li key={step.place}>
            <button
              type="button"
              aria-current={move === index}
              tabindex={move === Math.min(index, study.moves.length - 1) ? 0 : -1}
              onClick={() => dispatch({ type: "look", move })}
            >
              <small>{move + 1}</small>
              <Token colour={colourOf(study.table.layout.kind, step.player)} />
              <span>{speaker.step(step)}</span>
              {grade !== "good" && <b class={`grade grade-${grade}`}>{words.grades[grade]}</b>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function ReviewScreen({ study, index: wanted }: Props): JSX.Element {
  const { app, words, dispatch } = usePage();
  const { table, moves } = study;
  const index = Math.min(wanted, moves.length);
  const move = moves[index];
  const better = study.verdictOn(index)?.better;
  const look = (target: number | undefined): Action | null =>
    target === undefined || target === index || target < 0 || target > moves.length
      ? null
      : { type: "look", move: target };

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = look(
        { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: moves.length }[event.key],
      );
      if (action && !event.altKey && !event.metaKey && !(event.target instanceof HTMLInputElement))
        dispatch(action);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const retry: Action | null = study.hasFailed
    ? { type: "analyse" }
    : study.canRetry(index)
      ? { type: "retry" }
      : null;
  return (
    <main class="screen table review">
      <Header title={move ? `${index + 1} / ${moves.length}` : words.review.title}>
        <Button id="next-slip" look="quiet" repeats action={look(study.nextSlip(index))}>
          {words.review.nextSlip}
        </Button>
      </Header>
      <ChanceGraph study={study} index={index} />
      <div class="playfield">
        <AnyBoard
          layout={table.layout}
          board={study.boardBefore(index)}
          scene={{ facing: table.facing, thrown: study.throwBefore(index), hasTray: true }}
          marks={{
            played: move && "path" in move ? move.path : undefined,
            advice: better,
            showsCoordinates: app.settings.coordinates,
          }}
        />
        {move?.comment && <p class="comment">{move.comment}</p>}
      </div>
      <MoveList study={study} index={index} />
      <Judgement study={study} index={index} />
      {better && (
        <p class="legend">
          <span class="arrow-played">{words.review.played}</span>
          <span class="arrow-advice">{words.review.better}</span>
        </p>
      )}
      <div class="bar">
        <Button
          id="previous"
          look="tool"
          icon="back"
          label={words.review.previous}
          repeats
          action={look(index - 1)}
        />
        <Button id="retry" look="primary" action={retry}>
          {words.review.retry}
        </Button>
        <Button
          id="next"
          look="tool"
          icon="next"
          label={words.review.next}
          repeats
          action={look(index + 1)}
        />
      </div>
    </main>
  );
}
