// The board of Puluc. Unlike the star, it is laid out afresh to fit the room that it is given.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board, Path, Point, PulucLayout, Spot } from "../../../rules/types.ts";
import { Arrow, ARROW_HALF_WIDTH } from "../Arrow.tsx";
import { Cross } from "../Cross.tsx";
import { centresOf, snap } from "../geometry.ts";
import { type Controls, type SpotFinder, useBoardInput } from "../input.ts";
import type { Marks } from "../marks.ts";
import { SpotButtons } from "../SpotButtons.tsx";
import { Piles } from "./Piles.tsx";
import type { PulucScene } from "./scene.ts";
import {
  laneWidth,
  layOutTrack,
  shiftAcross,
  squareRect,
  squaresAlong,
  type Track,
} from "./track.ts";
import { Tray } from "./Tray.tsx";
import { THICKNESS, Wood } from "./Wood.tsx";

/** A smaller picture is laid out at this size and then shrunk, so that its lines shrink with it. */
const MIN_LAYOUT_SIZE = 240;

/** How many squares from a legal square a gesture may end and still mean that square. */
const SNAP_REACH = { tap: 0.72, drop: 1.4 };
const SQUARE_REACH = 0.75;

interface Size {
  width: number;
  height: number;
}

interface Props {
  layout: PulucLayout;
  board: Board;
  scene: PulucScene;
  marks: Marks;
  controls: Controls | undefined;
}

interface LayerProps {
  track: Track;
  marks: Marks;
}

export function PulucBoard(props: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const zoom = Math.max(1, MIN_LAYOUT_SIZE / Math.max(width, height));
  return (
    <div class="board-frame" ref={frame}>
      {width > 0 && height > 0 && (
        <Drawing {...props} width={width * zoom} height={height * zoom} />
      )}
    </div>
  );
}

/** Returns the size of an element, and renders again whenever that changes. */
function useSize(ref: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return size;
}

function Drawing(props: Props & Size): JSX.Element {
  const { layout, board, scene, marks, controls, width, height } = props;
  const track = layOutTrack({
    width,
    height: height - THICKNESS,
    squareCount: layout.track + 2,
    isReversed: scene.bottomPlayer === 1,
    hasTray: scene.hasTray,
  });
  const { drag, attributes } = useBoardInput(controls, track.squares, spotFinder(track, props));

  return (
    <svg viewBox={`0 0 ${width} ${height}`} {...attributes}>
      <g aria-hidden="true">
        <Wood track={track} />
        {scene.hasTray && <Tray track={track} board={board} scene={scene} />}
        <MarksBelowPiles track={track} marks={marks} />
        <Piles
          piles={board.piles}
          track={track}
          marks={marks}
          lastMove={scene.lastMove}
          drag={drag}
        />
        <MarksAbovePiles track={track} marks={marks} />
      </g>
      {controls && (
        <SpotButtons
          controls={controls}
          spots={track.squares}
          width={track.squareWidth}
          height={track.squareHeight}
        />
      )}
    </svg>
  );
}

function spotFinder(track: Track, { board, marks, controls }: Props): SpotFinder {
  // The squares are oblong, so distances are measured in squares and not in pixels.
  const inSquares = <T extends Point>(point: T): T => ({
    ...point,
    x: point.x / track.squareWidth,
    y: point.y / track.squareHeight,
  });
  return (point, gesture) => {
    const pieces = gesture === "drop" ? marks.selection?.path : controls?.draggable;
    return snap(inSquares(point), track.squares.map(inSquares), {
      preferred: [...(controls?.targets ?? []), ...(pieces ?? [])],
      preferredReach: SNAP_REACH[gesture],
      // Before the throw, a tap anywhere counts, since it throws the dice.
      reach: board.score === null ? Infinity : SQUARE_REACH,
    });
  };
}

function MarksBelowPiles({ track, marks }: LayerProps): JSX.Element {
  const highlight = (spots: readonly Spot[] | undefined, className: string): JSX.Element[] =>
    centresOf(spots, track.squares).map((square) => (
      <rect key={square.spot} class={className} {...squareRect(track, square, 3)} />
    ));
  return (
    <g>
      <g>{highlight(marks.lastMove, "square-trail")}</g>
      <g>{highlight(marks.movable, "square-movable")}</g>
      <g>{highlight(marks.targets, "square-target")}</g>
      {marks.showsCoordinates &&
        track.squares.map((square) => {
          const corner = squareRect(track, square, 13);
          return (
            <text key={square.spot} class="coordinate" x={corner.x} y={corner.y}>
              {square.spot}
            </text>
          );
        })}
    </g>
  );
}

function MarksAbovePiles({ track, marks }: LayerProps): JSX.Element {
  // An arrow runs beside the piles if there is room. If not, two arrows at least keep apart.
  const isBroad = laneWidth(track) > 124 * track.pieceScale;
  const narrowShift = marks.played && marks.advice ? 8 : 0;
  const shift = isBroad ? 44 * track.pieceScale + ARROW_HALF_WIDTH : narrowShift;
  const beside = (path: Path | null | undefined, side: 1 | -1): Point[] =>
    squaresAlong(track, path).map((square) => shiftAcross(track, square, side * shift));

  const showsPreview = !marks.advice && marks.targets?.length === 1;
  return (
    <g>
      {showsPreview && <Arrow kind="preview" points={beside(marks.selection?.options[0], 1)} />}
      <Arrow kind="played" points={beside(marks.played, -1)} />
      <Arrow kind="advice" points={beside(marks.advice, 1)} />
      <Cross at={track.squares.find(({ spot }) => spot === marks.refused)} />
    </g>
  );
}
