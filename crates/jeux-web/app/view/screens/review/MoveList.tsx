// Every move of a review, beside the board of a large screen.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Review } from "../../../state/review/review.ts";
import { GameText } from "../../../words/game-text.ts";
import { usePage } from "../../context.ts";
import { PlayerIcon } from "../../parts/PlayerIcon.tsx";

export function MoveList({ review, index }: { review: Review; index: number }): JSX.Element {
  const { words, dispatch } = usePage();
  const { seating } = review.active;
  const text = new GameText(words, seating);
  // The position after the last move has no row of its own.
  const nearestRow = Math.min(index, review.moves.length - 1);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[nearestRow]?.scrollIntoView({ block: "nearest" });
  }, [nearestRow]);

  return (
    <ol class="move-list reviewed-moves" ref={list} aria-label={words.review.moves}>
      {review.moves.map((entry, move) => {
        const grade = review.analysisOf(move)?.grade ?? "good";
        return (
          <li key={entry.ply}>
            <button
              type="button"
              aria-current={move === index}
              tabindex={move === nearestRow ? 0 : -1}
              onClick={() => dispatch({ type: "review-move", move })}
            >
              <small>{move + 1}</small>
              <PlayerIcon kind={seating.kind} player={entry.player} />
              <span>{text.entry(entry)}</span>
              {grade !== "good" && <b class={`grade grade-${grade}`}>{words.grades[grade]}</b>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
