// Steps through a game. The board shows the position before a move, with that move and a better
// one.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pathOf } from "../../../rules/paths.ts";
import type { Action } from "../../../state/actions.ts";
import type { Review } from "../../../state/review/review.ts";
import { GameText } from "../../../words/game-text.ts";
import { verdictOn } from "../../../words/verdict.ts";
import { AnyBoard } from "../../board/AnyBoard.tsx";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";
import { Header } from "../../parts/Header.tsx";
import { PlayerIcon } from "../../parts/PlayerIcon.tsx";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { MoveList } from "./MoveList.tsx";

interface Props {
  review: Review;
  /** The index of the move that is shown. One past the last move shows the final position. */
  index: number;
}

/** `wantedIndex` comes from the address, so it may be past the end of the game. */
export function ReviewScreen(props: { review: Review; wantedIndex: number }): JSX.Element {
  const { words } = usePage();
  const { review } = props;
  const moveCount = review.moves.length;
  const index = Math.min(props.wantedIndex, moveCount);
  useArrowKeys({ review, index });
  return (
    <main class={`screen game review game-${review.active.layout.kind}`}>
      <Header title={index < moveCount ? `${index + 1} / ${moveCount}` : words.review.title}>
        {review.mistakes().length > 0 && (
          <Button
            id="next-mistake"
            variant="quiet"
            isRepeatable
            action={showMove({ review, index }, review.nextMistake(index))}
          >
            {words.review.nextMistake}
          </Button>
        )}
      </Header>
      <ChanceGraph review={review} index={index} />
      <ReviewedBoard review={review} index={index} />
      <MoveList review={review} index={index} />
      <Verdict review={review} index={index} />
      <ActionBar review={review} index={index} />
    </main>
  );
}

/** Returns the action that shows another move, or null if there is no such move. */
function showMove({ review, index }: Props, move: number | undefined): Action | null {
  if (move === undefined || move === index || move < 0 || move > review.moves.length) return null;
  return { type: "review-move", move };
}

function useArrowKeys({ review, index }: Props): void {
  const { dispatch } = usePage();
  useEffect(() => {
    const moveByKey: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: review.moves.length,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      // The slider has its own keys, and the browser has those with a modifier.
      if (event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
      const action = showMove({ review, index }, moveByKey[event.key]);
      if (action) dispatch(action);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [review, index]);
}

function ReviewedBoard({ review, index }: Props): JSX.Element {
  const { app, words } = usePage();
  const { layout, bottomPlayer } = review.active;
  const move = review.moves[index];
  const better = review.analysisOf(index)?.better;
  return (
    <div class="board-area">
      <AnyBoard
        layout={layout}
        board={review.boardBefore(index)}
        scene={{ bottomPlayer, hasTray: true, lastThrow: review.throwBefore(index) }}
        marks={{ played: pathOf(move), advice: better, showsCoordinates: app.settings.coordinates }}
      />
      {move?.comment && <p class="comment">{move.comment}</p>}
      {better && (
        <p class="legend">
          <span class="arrow-played">{words.review.played}</span>
          <span class="arrow-advice">{words.review.better}</span>
        </p>
      )}
    </div>
  );
}

/** Says how good the move was, what it did, and how it changed the mover's chance. */
function Verdict({ review, index }: Props): JSX.Element {
  const { app, words } = usePage();
  const { seating } = review.active;
  const text = new GameText(words, seating);
  const move = review.moves[index];
  const analysis = review.analysisOf(index);
  const path = pathOf(move);
  const notation = app.settings.coordinates && path ? ` (${path.join("-")})` : "";
  const chance =
    analysis && words.review.chance(percent(analysis.chanceBefore), percent(analysis.chanceAfter));
  return (
    <div class="status" aria-live="polite" aria-atomic="true">
      <p id="headline" class="headline">
        {move && <PlayerIcon kind={seating.kind} player={move.player} />}
        {analysis ? (
          <span class={`grade grade-${analysis.grade}`}>{verdictOn(review, index, words)}</span>
        ) : (
          <span>{move ? text.name(move.player) : text.headline()}</span>
        )}
      </p>
      <p class="detail">
        <span class="guidance">{move ? text.entry(move) + notation : words.review.end}</span>
        <span class="remark">{review.hasFailed ? words.review.failed : chance}</span>
      </p>
    </div>
  );
}

function percent(chance: number): number {
  return Math.round(100 * chance);
}

function ActionBar({ review, index }: Props): JSX.Element {
  const { words } = usePage();
  const retry: Action | null = review.canRetry(index) ? { type: "begin-retry" } : null;
  return (
    <div class="action-bar">
      <Button
        id="previous"
        variant="tool"
        icon="back"
        label={words.review.previous}
        isRepeatable
        action={showMove({ review, index }, index - 1)}
      />
      <Button id="retry" variant="primary" action={review.hasFailed ? { type: "analyse" } : retry}>
        {review.hasFailed ? words.actions.tryAgain : words.review.retry}
      </Button>
      <Button
        id="next"
        variant="tool"
        icon="next"
        label={words.review.next}
        isRepeatable
        action={showMove({ review, index }, index + 1)}
      />
    </div>
  );
}
