// The board of Puluc, drawn in pixels to fit the room that it is given.
import type { JSX } from "preact";
import type {
  Board,
  Located,
  Path,
  PieceMove,
  Pile,
  Player,
  Point,
  PulucLayout,
  Throw,
} from "../../rules/types.ts";
import { SQUARE_TIME } from "../../state/pace.ts";
import { colourOf } from "../../words/speaker.ts";
import { usePage } from "../context.ts";
import { Arrow } from "./Arrow.tsx";
import { Dice } from "./Dice.tsx";
import { Flying } from "./Flying.tsx";
import { pointsText, snap, translation } from "./geometry.ts";
import { type Controls, SpotButtons, useBoardInput } from "./input.tsx";
import type { Marks } from "./marks.ts";
import { Stack } from "./Stack.tsx";
import { type Box, layTrack, type Track } from "./track.ts";

export interface PulucScene {
  /** The player whose spiral is the near one. */
  facing: Player;
  /** The last throw, and whether the dice have only just fallen. */
  thrown?: Throw | undefined;
  isFresh?: boolean;
  /** The last move, whose capture stays marked. */
  last?: PieceMove | undefined;
  hasTray: boolean;
}

interface Props {
  layout: PulucLayout;
  board: Board;
  scene: PulucScene;
  width: number;
  height: number;
  marks?: Marks;
  controls?: Controls | undefined;
}

const SPIRAL = "M1 1a2.5 2.5 0 0 1-5 0a6 6 0 0 1 12 0a9.5 9.5 0 0 1-19 0a13 13 0 0 1 26 0";
const BURST = "M0-19l5 8 9-3-1 9 8 5-8 5 1 9-9-3-5 8-5-8-9 3 1-9-8-5 8-5-1-9 9 3z";

function coloursOf({ owner, own, prisoners }: Pick<Pile, "owner" | "own" | "prisoners">): number[] {
  return [
    ...Array<number>(prisoners).fill(colourOf("puluc", 1 - owner)),
    ...Array<number>(own).fill(colourOf("puluc", owner)),
  ];
}

/** The size of the pieces, as a multiple of a stack's own. */
function scaleOf({ squareWidth, squareHeight, isUpright }: Track): number {
  return isUpright
    ? Math.min(squareWidth / 86, squareHeight / 50)
    : Math.min(squareWidth / 58, squareHeight / 92);
}

function squareBox(track: Track, { x, y }: Point, inset: number): Box & { rx: number } {
  const width = track.squareWidth - 2 * (inset + (track.isUpright ? track.wall : 0));
  const height = track.squareHeight - 2 * (inset + (track.isUpright ? 0 : track.wall));
  return { x: x - width / 2, y: y - height / 2, width, height, rx: Math.min(width, height) / 4.5 };
}

function Scenery({ track }: { track: Track }): JSX.Element {
  const { squares, board, squareWidth, squareHeight, isUpright } = track;
  const scale = scaleOf(track);
  const breadth = isUpright ? squareWidth : squareHeight;
  // A broad square has room for a spiral on each side of the pieces.
  const offsets = breadth > 150 * scale ? [-0.36 * breadth, 0.36 * breadth] : [0];
  return (
    <g>
      <rect class="slab-side" {...board} y={board.y + 4} rx="18" />
      <rect class="slab" {...board} rx="18" />
      {track.wall > 0 && (
        <polyline
          class="lane"
          points={pointsText(squares)}
          stroke-width={Math.min(squareWidth, squareHeight) * 0.55}
        />
      )}
      {squares.map((square, index) => {
        const owner = [0, squares.length - 1].indexOf(index);
        const box = squareBox(track, square, 2);
        if (owner < 0) {
          return (
            <g key={square.spot}>
              <rect class="square" {...box} />
              <rect class="square-grain" {...box} />
            </g>
          );
        }
        return (
          <g key={square.spot} class={`colour-${colourOf("puluc", owner)}`}>
            <rect class="spiral-square" {...box} />
            {offsets.map((offset) => (
              <path
                key={offset}
                class="spiral"
                d={SPIRAL}
                transform={`${translation(square)} translate(${isUpright ? `${offset} 0` : `0 ${offset}`}) scale(${scale * (offset === 0 ? 1.6 : 1.15)})`}
              />
            ))}
          </g>
        );
      })}
    </g>
  );
}

/** The dice, with each side's lost pieces at the end of the one who took them. */
function Tray({
  track,
  board,
  scene,
}: {
  track: Track;
  board: Board;
  scene: PulucScene;
}): JSX.Element {
  const { words } = usePage();
  const { tray, isUpright } = track;
  const length = isUpright ? tray.height : tray.width;
  const scale = Math.min((isUpright ? tray.width : tray.height) / 68, length / 380);
  const at = (offset: number): string => {
    const x = tray.x + tray.width / 2 + (isUpright ? 2 : -offset);
    const y = tray.y + tray.height / 2 + (isUpright ? offset : 6);
    return `${translation({ x, y })} scale(${scale})`;
  };
  const { thrown } = scene;
  const state = board.score === null ? "spent" : scene.isFresh ? "fresh" : "still";
  return (
    <g>
      <g transform={at(0)}>
        <Dice
          key={thrown?.place}
          faces={thrown?.faces}
          score={thrown?.score}
          state={state}
          colour={colourOf("puluc", thrown?.player ?? board.mover ?? 0)}
          isUpright={isUpright}
        />
      </g>
      {board.tallies.map(({ player, count, total }) => (
        <g
          key={player}
          class="out"
          transform={at((player === scene.facing ? -1 : 1) * (length / 2 - 36 * scale))}
        >
          <rect x="-31" y="-32" width="62" height="62" rx="12" />
          <g key={count} class="out-pieces" transform="translate(0 -8) scale(0.72)">
            <Stack colours={coloursOf({ owner: player, own: total - count, prisoners: 0 })} />
          </g>
          <text y="19">{`${words.board.out} ${total - count}`}</text>
        </g>
      ))}
    </g>
  );
}

export function PulucBoard({
  layout,
  board,
  scene,
  width,
  height,
  marks = {},
  controls,
}: Props): JSX.Element {
  const room = { width, height: height - 4, squares: layout.track + 2 };
  const track = layTrack({ ...room, isTurned: scene.facing === 1, hasTray: scene.hasTray });
  const { squares, squareWidth, squareHeight, isUpright } = track;
  const scale = scaleOf(track);
  const squareAt = (spot: string | number | undefined): Located | undefined =>
    squares[Number(spot)];
  const squaresAt = (spots: Path | undefined): Located[] =>
    (spots ?? []).flatMap((spot) => squareAt(spot) ?? []);

  /** Every square from a move's origin to its end. */
  const wayOf = (path: Path | null | undefined): Located[] => {
    if (path?.length !== 2) return [];
    const [from, to] = [Number(path[0]), Number(path[1])];
    const way = squares.slice(Math.min(from, to), Math.max(from, to) + 1);
    return from < to ? way : way.reverse();
  };
  /** A way that runs beside the piles, where the squares are broad enough for that. */
  const beside = (path: Path | null | undefined, side: number): Point[] => {
    const room = (isUpright ? squareWidth : squareHeight) / 2;
    const shift = side * (room > 62 * scale ? 55 * scale : marks.played && marks.advice ? 8 : 0);
    return wayOf(path).map(({ x, y }) => (isUpright ? { x: x + shift, y } : { x, y: y + shift }));
  };

  const { drag, attributes } = useBoardInput(controls, squares, (point, isDrop) => {
    // Squares are oblong, so distances are measured in squares.
    const inSquares = <T extends Point>(at: T): T => ({
      ...at,
      x: at.x / squareWidth,
      y: at.y / squareHeight,
    });
    const wanted = [
      ...(controls?.targets ?? []),
      ...(isDrop ? (marks.hand?.path ?? []) : (controls?.draggable ?? [])),
    ];
    const limit = board.score === null ? Infinity : 0.75;
    return snap(inSquares(point), squares.map(inSquares), {
      wanted,
      reach: isDrop ? 1.4 : 0.72,
      limit,
    });
  });

  const { flight } = marks;
  const { last } = scene;
  const flownTo = flight?.path[1];
  const flown = (pieces: JSX.Element): JSX.Element =>
    flight ? (
      <Flying
        flight={flight}
        way={wayOf(flight.path).map(({ x, y }) => ({ x: x / scale, y: y / scale }))}
        hopTime={SQUARE_TIME}
      >
        {pieces}
      </Flying>
    ) : (
      pieces
    );

  const pileView = (pile: Pile): JSX.Element | null => {
    const square = squareAt(pile.spot);
    if (!square) return null;
    const colours = coloursOf(pile);
    const isSpiral = pile.rises === null;
    const isFlown = pile.spot === flownTo && !isSpiral;
    const isHeld = marks.hand?.path[0] === pile.spot;
    // These pieces stay put while the rest of the pile arrives or is lifted.
    const staying = isFlown
      ? (last?.captured ?? 0) + (last?.freed ?? 0)
      : isSpiral
        ? colours.length - 1
        : 0;
    const next = squareAt(Number(pile.spot) + (pile.rises ? 1 : -1)) ?? square;
    const heading = (Math.atan2(next.y - square.y, next.x - square.x) * 180) / Math.PI;
    const pulled =
      drag?.spot === pile.spot
        ? { x: (drag.x - square.x) / scale, y: (drag.y - square.y) / scale }
        : null;
    const count = isSpiral ? pile.own : pile.prisoners;
    const top = (
      <g transform={pulled ? translation(pulled) : undefined}>
        <g class={isHeld ? "held" : undefined}>
          <Stack colours={colours} from={staying} />
        </g>
        {!isSpiral && (
          <path
            class={`heading colour-${colourOf("puluc", pile.owner)}`}
            d="M7 0-5-8-2 0-5 8Z"
            transform={`translate(${isUpright ? "-34 0" : "0 33"}) rotate(${heading}) scale(1.2)`}
          />
        )}
      </g>
    );
    return (
      <g key={pile.spot} transform={`${translation(square)} scale(${scale})`}>
        <Stack colours={colours} to={staying} />
        {isFlown ? flown(top) : top}
        {count > 0 && (
          <g
            class={`count colour-${colourOf("puluc", isSpiral ? pile.owner : 1 - pile.owner)}`}
            transform={`translate(${isUpright ? "31 6" : "0 -34"})`}
          >
            <circle r="9.5" />
            <text>{count}</text>
          </g>
        )}
      </g>
    );
  };

  const isRaised = ({ spot }: Pile): boolean => spot === flownTo || spot === drag?.spot;
  const lastEnd = squareAt(last?.path[1]);
  const highlights = (spots: Path | undefined, name: string): JSX.Element[] =>
    squaresAt(spots).map((square) => (
      <rect key={square.spot} class={name} {...squareBox(track, square, 3)} />
    ));

  return (
    <svg
      class={controls ? "board is-playable" : "board"}
      viewBox={`0 0 ${width} ${height}`}
      {...attributes}
    >
      <g aria-hidden="true">
        <Scenery track={track} />
        {scene.hasTray && <Tray track={track} board={board} scene={scene} />}
        <g>{highlights(marks.trail, "square-trail")}</g>
        <g>{highlights(marks.movable, "square-movable")}</g>
        <g>{highlights(marks.targets, "square-target")}</g>
        {marks.showsCoordinates &&
          squares.map((square) => {
            const { x, y } = squareBox(track, square, 13);
            return (
              <text key={square.spot} class="coordinate" x={x} y={y}>
                {square.spot}
              </text>
            );
          })}
        {last && lastEnd && last.captured + last.removed > 0 && (
          <g
            key={last.place}
            transform={`${translation(lastEnd)} scale(${scale * 1.9} ${scale * 1.45})`}
          >
            <path class="burst" d={BURST} />
          </g>
        )}
        <g>{board.piles.filter((pile) => !isRaised(pile)).map(pileView)}</g>
        <g>{board.piles.filter(isRaised).map(pileView)}</g>
        {last && lastEnd && last.returned > 0 && flownTo !== undefined && (
          <g
            key={`leaving-${last.place}`}
            class="leaving"
            transform={`${translation(lastEnd)} scale(${scale})`}
          >
            {flown(
              <Stack
                colours={coloursOf({
                  owner: last.player,
                  own: last.returned,
                  prisoners: last.removed,
                })}
              />,
            )}
          </g>
        )}
        {!marks.advice && marks.targets?.length === 1 && (
          <Arrow kind="plan" points={beside(marks.hand?.options[0], 1)} />
        )}
        <Arrow kind="played" points={beside(marks.played, -1)} />
        <Arrow kind="advice" points={beside(marks.advice, 1)} />
        {squaresAt(marks.refused === undefined ? [] : [marks.refused]).map((square) => (
          <path
            key={square.spot}
            class="refused"
            d="M-10-10 10 10M10-10-10 10"
            transform={translation(square)}
          />
        ))}
      </g>
      {controls && (
        <SpotButtons
          controls={controls}
          spots={squares}
          width={squareWidth}
          height={squareHeight}
        />
      )}
    </svg>
  );
}
