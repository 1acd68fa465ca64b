// The pieces on Puluc's track and spirals, with the animation of the last move.
import type { ComponentChildren, JSX } from "preact";
import { endOf, originOf } from "../../../rules/paths.ts";
import type { PieceMove, Pile, Point } from "../../../rules/types.ts";
import { SQUARE_MS } from "../../../state/play/timing.ts";
import { colourOf } from "../../../words/colours.ts";
import { degreesBetween, translation } from "../geometry.ts";
import { Hopping } from "../Hopping.tsx";
import type { Drag } from "../input.ts";
import type { Marks } from "../marks.ts";
import { pileColours, Stack } from "./Stack.tsx";
import { squaresAlong, type Track } from "./track.ts";

const BURST = "M0-19l5 8 9-3-1 9 8 5-8 5 1 9-9-3-5 8-5-8-9 3 1-9-8-5 8-5-1-9 9 3z";

interface Props {
  track: Track;
  marks: Marks;
  lastMove: PieceMove | undefined;
  drag: Drag | null;
}

export function Piles({ piles, ...props }: Props & { piles: Pile[] }): JSX.Element {
  const { track, marks, lastMove, drag } = props;
  const draw = (pile: Pile): JSX.Element => <PileView key={pile.spot} pile={pile} {...props} />;
  // A pile that moves is drawn last, so that it passes over the others.
  const isMoving = ({ spot }: Pile): boolean =>
    spot === endOf(marks.animation?.path) || spot === drag?.spot;
  return (
    <>
      {lastMove && <CaptureBurst key={`burst-${lastMove.ply}`} track={track} move={lastMove} />}
      <g>{piles.filter((pile) => !isMoving(pile)).map(draw)}</g>
      <g>{piles.filter(isMoving).map(draw)}</g>
      {lastMove && (
        <LeavingPile key={`leaving-${lastMove.ply}`} track={track} marks={marks} move={lastMove} />
      )}
    </>
  );
}

function PileView({
  pile,
  track,
  marks,
  lastMove,
  drag,
}: Props & { pile: Pile }): JSX.Element | null {
  const square = track.squares[Number(pile.spot)];
  if (!square) return null;
  const scale = track.pieceScale;
  const colours = pileColours(pile.owner, pile.own, pile.prisoners);
  const isOnSpiral = pile.isAscending === null;
  const isArriving =
    !isOnSpiral && hasAnimatedMove(marks) && pile.spot === endOf(marks.animation?.path);
  const isSelected = pile.spot === originOf(marks.selection?.path);

  // The lower discs stay still: those that are being landed on, or that wait on a spiral.
  let stillDiscs = 0;
  if (isOnSpiral) stillDiscs = colours.length - 1;
  else if (isArriving && lastMove) stillDiscs = lastMove.captured + lastMove.freed;

  const pulledTo = drag?.spot === pile.spot ? drag : square;
  const pull = { x: (pulledTo.x - square.x) / scale, y: (pulledTo.y - square.y) / scale };
  return (
    <g transform={`${translation(square)} scale(${scale})`}>
      <Stack colours={colours} to={stillDiscs} />
      <HoppingAlongTrack track={track} marks={isArriving ? marks : {}}>
        <g transform={translation(pull)}>
          <g class={isSelected ? "selected" : undefined}>
            <Stack colours={colours} from={stillDiscs} />
          </g>
          {!isOnSpiral && <DirectionArrow track={track} pile={pile} from={square} />}
        </g>
      </HoppingAlongTrack>
      <CountBadge track={track} pile={pile} />
    </g>
  );
}

/** An animation of a single spot, as after a selection or a drop, moves nothing. */
function hasAnimatedMove({ animation }: Marks): boolean {
  return animation?.path.length === 2;
}

function HoppingAlongTrack(props: {
  track: Track;
  marks: Marks;
  children: ComponentChildren;
}): JSX.Element {
  const { track, marks, children } = props;
  // The children are inside a group that is scaled, so the distances are scaled back.
  const points = squaresAlong(track, marks.animation?.path).map(({ x, y }) => ({
    x: x / track.pieceScale,
    y: y / track.pieceScale,
  }));
  return (
    <Hopping animation={marks.animation} points={points} hopMs={SQUARE_MS}>
      {children}
    </Hopping>
  );
}

/** Points to the next square that a pile will pass. */
function DirectionArrow(props: { track: Track; pile: Pile; from: Point }): JSX.Element {
  const { track, pile, from } = props;
  const next = track.squares[Number(pile.spot) + (pile.isAscending ? 1 : -1)] ?? from;
  const beside = track.isUpright ? { x: -34, y: 0 } : { x: 0, y: 33 };
  return (
    <path
      class={`direction colour-${colourOf("puluc", pile.owner)}`}
      d="M7 0-5-8-2 0-5 8Z"
      transform={`${translation(beside)} rotate(${degreesBetween(from, next)}) scale(1.2)`}
    />
  );
}

/** Counts the pieces that wait on a spiral, or the prisoners in a pile. */
function CountBadge({ track, pile }: { track: Track; pile: Pile }): JSX.Element | null {
  const isOnSpiral = pile.isAscending === null;
  const count = isOnSpiral ? pile.own : pile.prisoners;
  if (count === 0) return null;
  const countedPlayer = isOnSpiral ? pile.owner : 1 - pile.owner;
  const beside = track.isUpright ? { x: 32, y: 6 } : { x: 0, y: -34 };
  return (
    <g class={`count colour-${colourOf("puluc", countedPlayer)}`} transform={translation(beside)}>
      <circle r="11" />
      <text>{count}</text>
    </g>
  );
}

/** Marks the square on which the last move took pieces, or put them out. */
function CaptureBurst({ track, move }: { track: Track; move: PieceMove }): JSX.Element | null {
  const square = track.squares[Number(endOf(move.path))];
  if (!square || move.captured + move.removed === 0) return null;
  const scale = track.pieceScale;
  return (
    <g transform={`${translation(square)} scale(${1.9 * scale} ${1.45 * scale})`}>
      <path class="burst" d={BURST} />
    </g>
  );
}

/** Shows a pile that has left the track running to its end, where it fades away. */
function LeavingPile(props: { track: Track; marks: Marks; move: PieceMove }): JSX.Element | null {
  const { track, marks, move } = props;
  const square = track.squares[Number(endOf(move.path))];
  const isMoveBeingShown = Boolean(marks.animation) && !marks.selection;
  if (!square || move.returned === 0 || !isMoveBeingShown) return null;
  return (
    <g class="leaving" transform={`${translation(square)} scale(${track.pieceScale})`}>
      <HoppingAlongTrack track={track} marks={marks}>
        <Stack colours={pileColours(move.player, move.returned, move.removed)} />
      </HoppingAlongTrack>
    </g>
  );
}
