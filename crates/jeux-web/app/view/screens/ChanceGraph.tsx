// Each side's chance to win through the game. It is also the slider that goes from move to move.
import type { JSX } from "preact";
import type { Study } from "../../state/study.ts";
import { colourOf } from "../../words/speaker.ts";
import { usePage } from "../context.ts";

export function ChanceGraph({ study, index }: { study: Study; index: number }): JSX.Element {
  const { words, dispatch } = usePage();
  const { sides, facing } = study.table;
  const total = Math.max(1, study.moves.length);
  const chances = study.review?.chances ?? [];
  const ownTeam = sides.seat(facing)?.team ?? facing;
  const teams = [...new Set([ownTeam, ...sides.snapshot.seats.map(({ team }) => team)])];

  /** The band of one team, above those before it. A decided game stays as it was decided. */
  const band = (team: number): string => {
    const stacked = teams.slice(0, teams.indexOf(team) + 1);
    const heights = Array.from({ length: total + 1 }, (_, move) => {
      const row = chances[Math.min(move, chances.length - 1)] ?? [];
      return `${move},${1 - stacked.reduce((sum, player) => sum + (row[player] ?? 0), 0)}`;
    });
    return `0,1 ${heights.join(" ")} ${total},1`;
  };
  const left = (move: number): JSX.CSSProperties => ({ left: `${(100 * move) / total}%` });

  return (
    <div class="graph">
      <svg viewBox={`0 0 ${total} 1`} preserveAspectRatio="none" aria-hidden="true">
        {chances.length > 0 &&
          [...teams]
            .reverse()
            .map((team) => (
              <polygon
                key={team}
                class={`colour-${colourOf(sides.kind, team)}`}
                points={band(team)}
              />
            ))}
      </svg>
      {study.mayAnalyse && !study.review && !study.hasFailed && (
        <label class="graph-working">
          {words.review.working}
          <progress max={100} value={study.percent} />
        </label>
      )}
      {study.slips().map((move) => (
        <span
          key={move}
          class={`graph-slip grade-${study.verdictOn(move)?.grade ?? "good"}`}
          style={left(move)}
        />
      ))}
      <span class="graph-cursor" style={left(index)} />
      <input
        type="range"
        min={0}
        max={study.moves.length}
        value={index}
        aria-label={words.review.graph}
        aria-valuetext={
          index < study.moves.length
            ? words.review.moveOf(index + 1, study.moves.length)
            : words.review.end
        }
        onInput={(event) => dispatch({ type: "look", move: event.currentTarget.valueAsNumber })}
      />
    </div>
  );
}
