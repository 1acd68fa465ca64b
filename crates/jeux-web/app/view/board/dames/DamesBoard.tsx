// The board of Chinese checkers. Each goal is painted in the colour that is heading for it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { endOf, originOf } from "../../../rules/paths.ts";
import type { Board, DamesLayout, Pile, Point, SpotCentre } from "../../../rules/types.ts";
import { HOP_MS } from "../../../state/play/timing.ts";
import { Arrow } from "../Arrow.tsx";
import { Cross } from "../Cross.tsx";
import { centresOf, pointsText, snap, translation } from "../geometry.ts";
import { Hopping } from "../Hopping.tsx";
import { type Controls, type Drag, type SpotFinder, useBoardInput } from "../input.ts";
import { Marble } from "../Marble.tsx";
import type { Marks } from "../marks.ts";
import { SpotButtons } from "../SpotButtons.tsx";
import { FlaggedGoal } from "./FlaggedGoal.tsx";
import { HOLE_SPACING, THICKNESS, Wood } from "./Wood.tsx";

/** The wood reaches this far beyond the centres of the outer holes. */
const MARGIN = 32;

/** How far from a legal hole a gesture may end and still mean that hole. */
const SNAP_REACH = { tap: 0.85 * HOLE_SPACING, drop: 1.3 * HOLE_SPACING };

interface Props {
  layout: DamesLayout;
  board: Board;
  marks: Marks;
  controls: Controls | undefined;
}

interface LayerProps {
  holes: SpotCentre[];
  marks: Marks;
}

export function DamesBoard({ layout, board, marks, controls }: Props): JSX.Element {
  const holes = useMemo(
    () =>
      layout.holes.map(({ spot, x, y }) => ({ spot, x: x * HOLE_SPACING, y: y * HOLE_SPACING })),
    [layout],
  );
  // Preact skips an element that it has seen before, and this one has hundreds of nodes.
  const wood = useMemo(() => <Wood goals={layout.goals} holes={holes} />, [layout, holes]);

  const findSpot: SpotFinder = (point, gesture) => {
    const pieces = gesture === "drop" ? marks.selection?.path.slice(-1) : controls?.draggable;
    const preferred = [...(controls?.targets ?? []), ...(pieces ?? [])];
    return snap(point, holes, {
      preferred,
      preferredReach: SNAP_REACH[gesture],
      reach: HOLE_SPACING,
    });
  };
  const { drag, attributes } = useBoardInput(controls, holes, findSpot);
  const goal = layout.goals.find(({ player }) => player === marks.flaggedPlayer);

  return (
    <div class="board-frame">
      <svg viewBox={viewBoxAround(holes)} {...attributes}>
        <g aria-hidden="true">
          {wood}
          {goal && <FlaggedGoal colour={goal.player} holes={centresOf(goal.spots, holes)} />}
          <MarksBelowPegs holes={holes} marks={marks} />
          <Pegs piles={board.piles} holes={holes} marks={marks} drag={drag} />
          <MarksAbovePegs holes={holes} marks={marks} />
        </g>
        {controls && (
          <SpotButtons
            controls={controls}
            spots={holes}
            width={HOLE_SPACING - 2}
            height={HOLE_SPACING - 6}
          />
        )}
      </svg>
    </div>
  );
}

function viewBoxAround(holes: readonly Point[]): string {
  const xs = holes.map(({ x }) => x);
  const ys = holes.map(({ y }) => y);
  const left = Math.min(...xs) - MARGIN;
  const top = Math.min(...ys) - MARGIN;
  const right = Math.max(...xs) + MARGIN;
  const bottom = Math.max(...ys) + MARGIN + THICKNESS;
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** Draws the targets, and the trail of the chain under way or else of the last move. */
function MarksBelowPegs({ holes, marks }: LayerProps): JSX.Element {
  const chain = marks.selection?.path ?? [];
  const trail = centresOf(chain.length > 1 ? chain : marks.lastMove, holes);
  return (
    <g>
      <polyline class="trail" points={pointsText(trail)} />
      {trail.slice(0, -1).map(({ spot, x, y }) => (
        <circle key={spot} class="trail-stop" cx={x} cy={y} r="6" />
      ))}
      {centresOf(marks.targets, holes).map((hole) => (
        <g key={hole.spot} class="target" transform={translation(hole)}>
          <circle class="target-edge" r="12" />
          <circle class="target-ring" r="12" />
        </g>
      ))}
    </g>
  );
}

function MarksAbovePegs({ holes, marks }: LayerProps): JSX.Element {
  return (
    <g>
      <Arrow kind="played" points={centresOf(marks.played, holes)} />
      <Arrow kind="advice" points={centresOf(marks.advice, holes)} />
      <Cross at={holes.find(({ spot }) => spot === marks.refused)} />
      {marks.showsCoordinates &&
        holes.map(({ spot, x, y }) => (
          <text key={spot} class="coordinate" x={x} y={y}>
            {spot}
          </text>
        ))}
    </g>
  );
}

function Pegs(props: LayerProps & { piles: Pile[]; drag: Drag | null }): JSX.Element {
  const { piles, holes, marks, drag } = props;
  const { selection, animation } = marks;
  const selectedSpot = endOf(selection?.path);
  const animatedSpot = endOf(animation?.path);

  // The selected peg is drawn where its hops have taken it.
  const pegs = piles.map(({ spot, owner }) => {
    const isSelected = spot === originOf(selection?.path);
    return { spot: isSelected ? (selectedSpot ?? spot) : spot, owner, isSelected };
  });
  type Peg = (typeof pegs)[number];

  const draw = ({ spot, owner, isSelected }: Peg): JSX.Element | null => {
    const hole = holes.find((candidate) => candidate.spot === spot);
    if (!hole) return null;
    return (
      <g key={spot} transform={translation(drag?.spot === spot ? drag : hole)}>
        <Hopping
          animation={spot === animatedSpot ? animation : null}
          points={spot === animatedSpot ? centresOf(animation?.path, holes) : []}
          hopMs={HOP_MS}
        >
          <g class={isSelected ? "selected" : undefined}>
            {isSelected && <circle class="selected-ring" r="20" />}
            <Marble colour={owner} />
          </g>
        </Hopping>
      </g>
    );
  };

  // A peg that moves is drawn last, so that it passes over the others.
  const isMoving = ({ spot, isSelected }: Peg): boolean => isSelected || spot === animatedSpot;
  return (
    <>
      <g>{pegs.filter((peg) => !isMoving(peg)).map(draw)}</g>
      <g>{pegs.filter(isMoving).map(draw)}</g>
    </>
  );
}
