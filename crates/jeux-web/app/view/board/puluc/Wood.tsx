// The parts of Puluc's board that never change: the wood, the squares and the two spirals.
import type { JSX } from "preact";
import type { Player, Point } from "../../../rules/types.ts";
import { colourOf } from "../../../words/colours.ts";
import { translation } from "../geometry.ts";
import { laneWidth, shiftAcross, squareRect, type Track } from "./track.ts";

/** How far the side of the board shows below its face. */
export const THICKNESS = 4;

const SQUARE_INSET = 2;
const SPIRAL = "M1 1a2.5 2.5 0 0 1-5 0a6 6 0 0 1 12 0a9.5 9.5 0 0 1-19 0a13 13 0 0 1 26 0";

export function Wood({ track }: { track: Track }): JSX.Element {
  const { squares, board } = track;
  const isWinding = track.wall > 0;
  const redSpiral = squares[0];
  const blueSpiral = squares.at(-1);
  return (
    <g>
      <rect class="wood-side" {...board} y={board.y + THICKNESS} rx="16" />
      <rect class={isWinding ? "slab is-winding" : "slab"} {...board} rx="16" />
      {isWinding && <Corridor track={track} />}
      {squares.slice(1, -1).map((square) => (
        <g key={square.spot}>
          <rect class="square" {...squareRect(track, square, SQUARE_INSET)} />
          <rect class="wood-grain" {...squareRect(track, square, SQUARE_INSET)} />
        </g>
      ))}
      {redSpiral && <Spiral track={track} centre={redSpiral} owner={0} />}
      {blueSpiral && <Spiral track={track} centre={blueSpiral} owner={1} />}
    </g>
  );
}

/** Joins each square to the next, so that a winding track reads as one road between walls. */
function Corridor({ track }: { track: Track }): JSX.Element {
  const rects = track.squares.map((square) => squareRect(track, square, 0));
  return (
    <g>
      {rects.slice(1).map((next, index) => {
        const previous = rects[index] ?? next;
        return (
          <rect
            key={index}
            class="corridor"
            x={Math.min(previous.x, next.x)}
            y={Math.min(previous.y, next.y)}
            width={next.width + Math.abs(next.x - previous.x)}
            height={next.height + Math.abs(next.y - previous.y)}
            rx={next.rx}
          />
        );
      })}
    </g>
  );
}

function Spiral(props: { track: Track; centre: Point; owner: Player }): JSX.Element {
  const { track, centre, owner } = props;
  // A broad square has room for a spiral on each side of the pieces that wait on it.
  const isBroad = laneWidth(track) > 150 * track.pieceScale;
  const shifts = isBroad ? [-0.36, 0.36].map((share) => share * laneWidth(track)) : [0];
  const scale = track.pieceScale * (isBroad ? 1.15 : 1.6);
  return (
    <g class={`colour-${colourOf("puluc", owner)}`}>
      <rect class="spiral-square" {...squareRect(track, centre, SQUARE_INSET)} />
      {shifts.map((shift) => (
        <path
          key={shift}
          class="spiral"
          d={SPIRAL}
          transform={`${translation(shiftAcross(track, centre, shift))} scale(${scale})`}
        />
      ))}
    </g>
  );
}
