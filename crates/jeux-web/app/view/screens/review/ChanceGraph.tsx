// Each side's chance to win through the game. It is also the slider that goes from move to move.
import type { JSX } from "preact";
import type { Player } from "../../../rules/types.ts";
import type { Review } from "../../../state/review/review.ts";
import { colourOf } from "../../../words/colours.ts";
import { usePage } from "../../context.ts";

export function ChanceGraph({ review, index }: { review: Review; index: number }): JSX.Element {
  const { words, dispatch } = usePage();
  const moveCount = review.moves.length;
  const width = Math.max(1, moveCount);
  const placeAt = (move: number): JSX.CSSProperties => ({ left: `${(100 * move) / width}%` });
  const isAnalysing = review.canAnalyse && !review.analysis && !review.hasFailed;
  const valueText =
    index < moveCount ? words.review.moveOf(index + 1, moveCount) : words.review.end;
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
        {areasOf(review, width)}
      </svg>
      {isAnalysing && (
        <label class="graph-working">
          {words.review.working}
          <progress max={100} value={review.percentDone} />
        </label>
      )}
      {review.mistakes().map((move) => (
        <span
          key={move}
          class={`graph-mistake grade-${review.analysisOf(move)?.grade ?? "good"}`}
          style={placeAt(move)}
        />
      ))}
      <span class="graph-cursor" style={placeAt(index)} />
      <input
        type="range"
        min={0}
        max={moveCount}
        value={index}
        aria-label={words.review.graph}
        aria-valuetext={valueText}
        onInput={(event) =>
          dispatch({ type: "review-move", move: event.currentTarget.valueAsNumber })
        }
      />
    </div>
  );
}

/** Returns a stacked area for each team, with the player's own at the bottom. */
function areasOf({ active, analysis }: Review, width: number): JSX.Element[] {
  if (!analysis || analysis.chances.length === 0) return [];
  const { seating, bottomPlayer } = active;
  const ownTeam = seating.seatOf(bottomPlayer)?.team ?? bottomPlayer;
  const teams = [...new Set([ownTeam, ...seating.snapshot.seats.map(({ team }) => team)])];
  const areas = teams.map((team, index) => (
    <polygon
      key={team}
      class={`colour-${colourOf(seating.kind, team)}`}
      points={outlineOf(analysis.chances, teams.slice(0, index + 1), width)}
    />
  ));
  // Each area reaches down to the axis, so the taller ones are drawn first.
  return areas.reverse();
}

/** Returns the outline of the area under the sum of some teams' chances. */
function outlineOf(chances: number[][], teams: Player[], width: number): string {
  const points = ["0,1"];
  for (let move = 0; move <= width; move += 1) {
    // The analysis stops once a game is decided, and the last chances then hold to the end.
    const chanceOf = chances[Math.min(move, chances.length - 1)] ?? [];
    const sum = teams.reduce((total, team) => total + (chanceOf[team] ?? 0), 0);
    points.push(`${move},${1 - sum}`);
  }
  points.push(`${width},1`);
  return points.join(" ");
}
