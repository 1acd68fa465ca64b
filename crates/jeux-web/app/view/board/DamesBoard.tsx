// The board of Chinese checkers. Each goal is painted in the colour that is heading for it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, DamesLayout, Located, Path, Pile, Point } from "../../rules/types.ts";
import { endOf } from "../../state/hand.ts";
import { HOP_TIME } from "../../state/pace.ts";
import { Arrow } from "./Arrow.tsx";
import { Flying } from "./Flying.tsx";
import { distance, hull, pointsText, snap, translation } from "./geometry.ts";
import { type Controls, SpotButtons, useBoardInput } from "./input.tsx";
import { Emblem, Marble } from "./Marble.tsx";
import type { Marks } from "./marks.ts";

const SPACING = 40;
const MARGIN = 32;

interface Props {
  layout: DamesLayout;
  board: Board;
  marks?: Marks;
  controls?: Controls | undefined;
}

function viewBoxOf(holes: readonly Point[]): string {
  const xs = holes.map(({ x }) => x);
  const ys = holes.map(({ y }) => y);
  const left = Math.min(...xs) - MARGIN;
  const top = Math.min(...ys) - MARGIN;
  return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN + 6 - top].join(" ");
}

/** The wood, the lines of play, the painted goals and the holes. */
function scenery(layout: DamesLayout, holes: Located[]): JSX.Element {
  const outline = pointsText(hull(holes));
  const lines = holes.flatMap((from, index) =>
    holes
      .slice(index + 1)
      .filter((to) => distance(from, to) < SPACING * 1.1)
      .map((to) => `M${pointsText([from, to])}`),
  );
  return (
    <g>
      <polygon class="wood-side" points={outline} transform="translate(0 6)" />
      <polygon class="wood-rim" points={outline} />
      <polygon class="wood-face" points={outline} />
      <polygon class="wood-grain" points={outline} />
      <path class="play-lines" d={lines.join("")} />
      {layout.goals.map(({ player, spots }) => (
        <polygon
          key={player}
          class={`goal colour-${player}`}
          points={pointsText(hull(holes.filter(({ spot }) => spots.includes(spot))))}
        />
      ))}
      {holes.map(({ spot, x, y }) => (
        <circle key={spot} class="hole" cx={x} cy={y} r="8.5" />
      ))}
    </g>
  );
}

/** Rings the mover's goal, and plants a flag beside its tip. */
function MoversGoal({ colour, holes }: { colour: number; holes: Point[] }): JSX.Element | null {
  const centre = { x: 0, y: 0 };
  const [tip] = [...holes].sort((a, b) => distance(b, centre) - distance(a, centre));
  if (!tip) return null;
  // The flag stands clear of the marbles, on the side of the tip that has room for it.
  const isAtTheSide = Math.abs(tip.x) > SPACING;
  const at = isAtTheSide
    ? { x: tip.x - Math.sign(tip.x) * 8, y: tip.y + Math.sign(tip.y) * 58 }
    : { x: tip.x + 66, y: tip.y - Math.sign(tip.y) * 2 };
  const outline = pointsText(hull(holes));
  return (
    <g class={`movers-goal colour-${colour}`}>
      <polygon class="goal-ring" points={outline} />
      <polygon class="goal-inside" points={outline} />
      <g class="flag" transform={`${translation(at)} scale(1.2)`}>
        <path class="flag-pole" d="M-14 22V-22" />
        <path class="flag-cloth" d="M-14-21q9-4 17 0t17 0V4q-9 4-17 0t-17 0Z" />
        <g transform="translate(3 -8)">
          <Emblem colour={colour} />
        </g>
      </g>
    </g>
  );
}

export function DamesBoard({ layout, board, marks = {}, controls }: Props): JSX.Element {
  const holes = useMemo(
    () => layout.holes.map(({ spot, x, y }) => ({ spot, x: x * SPACING, y: y * SPACING })),
    [layout],
  );
  const fixed = useMemo(() => scenery(layout, holes), [layout, holes]);
  const wayOf = (path: Path | null | undefined): Located[] =>
    (path ?? []).flatMap((spot) => holes.filter((hole) => hole.spot === spot));

  const { drag, attributes } = useBoardInput(controls, holes, (point, isDrop) => {
    const targets = controls?.targets ?? [];
    const held = endOf(marks.hand?.path ?? []) ?? "";
    const wanted = [...targets, ...(isDrop ? [held] : (controls?.draggable ?? []))];
    return snap(point, holes, { wanted, reach: SPACING * (isDrop ? 1.3 : 0.85), limit: SPACING });
  });

  // The marble in the hand is drawn where its hops have taken it.
  const handPath = marks.hand?.path ?? [];
  const heldSpot = endOf(handPath);
  const marbles = board.piles.map((pile) =>
    pile.spot === handPath[0] && heldSpot !== undefined ? { ...pile, spot: heldSpot } : pile,
  );
  const flownSpot = endOf(marks.flight?.path ?? []);
  const raised = marbles.filter(({ spot }) => spot === heldSpot || spot === flownSpot);
  const goal = layout.goals.find(({ player }) => player === marks.mover);
  const trail = wayOf(handPath.length > 1 ? handPath : marks.trail);

  const marble = ({ spot, owner }: Pile): JSX.Element | null => {
    const [hole] = wayOf([spot]);
    if (!hole) return null;
    const body = (
      <g class={spot === heldSpot ? "held" : undefined}>
        {spot === heldSpot && <circle class="held-ring" r="20" />}
        <Marble colour={owner} />
      </g>
    );
    return (
      <g key={spot} transform={translation(drag?.spot === spot ? drag : hole)}>
        {marks.flight && spot === flownSpot ? (
          <Flying flight={marks.flight} way={wayOf(marks.flight.path)} hopTime={HOP_TIME}>
            {body}
          </Flying>
        ) : (
          body
        )}
      </g>
    );
  };

  return (
    <svg
      class={controls ? "board is-playable" : "board"}
      viewBox={viewBoxOf(holes)}
      {...attributes}
    >
      <g aria-hidden="true">
        {fixed}
        {goal && (
          <g>
            <MoversGoal colour={goal.player} holes={wayOf(goal.spots)} />
            {wayOf(goal.spots).map(({ spot, x, y }) => (
              <circle key={spot} class="hole" cx={x} cy={y} r="8.5" />
            ))}
          </g>
        )}
        <polyline class="trail" points={pointsText(trail)} />
        {trail.slice(0, -1).map(({ spot, x, y }) => (
          <circle key={spot} class="trail-stop" cx={x} cy={y} r="6" />
        ))}
        {wayOf(marks.targets).map(({ spot, x, y }) => (
          <circle key={spot} class="target" cx={x} cy={y} r="11.5" />
        ))}
        <g>{marbles.filter((pile) => !raised.includes(pile)).map(marble)}</g>
        <g>{raised.map(marble)}</g>
        <Arrow kind="played" points={wayOf(marks.played)} />
        <Arrow kind="advice" points={wayOf(marks.advice)} />
        {wayOf(marks.refused === undefined ? [] : [marks.refused]).map((hole) => (
          <path
            key={hole.spot}
            class="refused"
            d="M-10-10 10 10M10-10-10 10"
            transform={translation(hole)}
          />
        ))}
        {marks.showsCoordinates &&
          holes.map(({ spot, x, y }) => (
            <text key={spot} class="coordinate" x={x} y={y}>
              {spot}
            </text>
          ))}
      </g>
      {controls && (
        <SpotButtons controls={controls} spots={holes} width={SPACING - 2} height={SPACING - 6} />
      )}
    </svg>
  );
}
