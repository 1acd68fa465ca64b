// Lays out Puluc's track in the room that there is. All lengths are in pixels.
//
// The track is one straight lane if its squares are then large enough to tap. Otherwise it winds
// back and forth in three or five lanes. "Along" is the direction of a lane, and "across" the
// other.
import type { Path, Point, SpotCentre } from "../../../rules/types.ts";

const MIN_PLAYABLE_SQUARE = 32;
const MIN_PICTURED_SQUARE = 16;
const MAX_SQUARE = 110;
const RIM = 6;

/**
 * The usual track is easier to follow straight, so it may have thinner squares than a longer one.
 */
const USUAL_SQUARE_COUNT = 11;
const MIN_USUAL_SQUARE = 24;

/** An odd number of lanes leaves the spirals at opposite ends. */
const LANE_COUNTS = [1, 3, 5];

/** The lanes run up the page unless the room is this many times as wide as it is high. */
const SIDEWAYS_RATIO = 1.25;

const MIN_TRAY = 64;
const MAX_TRAY = 110;

interface Box extends Point {
  width: number;
  height: number;
}

interface Room {
  width: number;
  height: number;
  /** The number of squares, with both spirals. */
  squareCount: number;
  /** Whether Blue's spiral is the near one. */
  isReversed: boolean;
  hasTray: boolean;
}

export interface Track {
  /** The centre of each square, from Red's spiral. */
  squares: SpotCentre[];
  squareWidth: number;
  squareHeight: number;
  /** Whether the lanes run up the page. */
  isUpright: boolean;
  /** Half the width of the wall between two lanes. A straight track has no wall. */
  wall: number;
  /** The size of the pieces, as a multiple of the size at which a `Stack` is drawn. */
  pieceScale: number;
  board: Box;
  /** The strip beside the board, for the dice and the pieces that are out. */
  tray: Box;
}

export function layOutTrack(room: Room): Track {
  const { width, height, squareCount, isReversed, hasTray } = room;
  const isUpright = width < height * SIDEWAYS_RATIO;
  const roomAlong = isUpright ? height : width;
  const roomAcross = isUpright ? width : height;
  const trayAcross = hasTray ? Math.min(MAX_TRAY, Math.max(MIN_TRAY, roomAcross / 5)) : 0;
  const freeAlong = roomAlong - 2 * RIM;
  const freeAcross = roomAcross - trayAcross - 2 * RIM;

  const perLane = Math.ceil(squareCount / chooseLaneCount(room, freeAlong, freeAcross));
  const lanes = Math.ceil(squareCount / perLane);
  const along = Math.min(MAX_SQUARE, freeAlong / perLane);
  const across = Math.min(freeAcross / lanes, along * maxSquareRatio(lanes, isUpright));

  const boardAlong = along * perLane + 2 * RIM;
  const boardAcross = across * lanes + 2 * RIM;
  const startAlong = (roomAlong - boardAlong) / 2;
  const startAcross = (roomAcross - boardAcross - trayAcross) / 2;
  const strip = (offset: number, size: number): Box =>
    isUpright
      ? { x: offset, y: startAlong, width: size, height: boardAlong }
      : { x: startAlong, y: offset, width: boardAlong, height: size };

  const squares: SpotCentre[] = [];
  for (let square = 0; square < squareCount; square += 1) {
    const index = isReversed ? squareCount - 1 - square : square;
    const lane = Math.floor(index / perLane);
    const step = lane % 2 === 0 ? index % perLane : perLane - 1 - (index % perLane);
    const forward = startAlong + RIM + along * (step + 0.5);
    const sideways = startAcross + RIM + across * (lane + 0.5);
    const centre = isUpright ? { x: sideways, y: height - forward } : { x: forward, y: sideways };
    squares.push({ spot: String(square), ...centre });
  }

  return {
    squares,
    squareWidth: isUpright ? across : along,
    squareHeight: isUpright ? along : across,
    isUpright,
    wall: lanes > 1 ? across / 12 : 0,
    // A pile with its count and its arrow needs 86 by 50 on an upright track, and 58 by 92
    // otherwise.
    pieceScale: isUpright ? Math.min(across / 86, along / 50) : Math.min(along / 58, across / 92),
    board: strip(startAcross, boardAcross),
    tray: strip(startAcross + boardAcross, trayAcross),
  };
}

/** Returns the fewest lanes that give large enough squares, or else those that give the largest. */
function chooseLaneCount(room: Room, freeAlong: number, freeAcross: number): number {
  const squareSize = (lanes: number): number =>
    Math.min(freeAlong / Math.ceil(room.squareCount / lanes), freeAcross / lanes);
  const enough = LANE_COUNTS.find((lanes) => squareSize(lanes) >= minSquareSize(room));
  const [roomiest = 1] = [...LANE_COUNTS].sort((a, b) => squareSize(b) - squareSize(a));
  return enough ?? roomiest;
}

function minSquareSize({ hasTray, squareCount }: Room): number {
  if (!hasTray) return MIN_PICTURED_SQUARE;
  return squareCount <= USUAL_SQUARE_COUNT ? MIN_USUAL_SQUARE : MIN_PLAYABLE_SQUARE;
}

/** Returns how many times its length along the lane a square may measure across it. */
function maxSquareRatio(lanes: number, isUpright: boolean): number {
  if (lanes > 1) return 1.7;
  return isUpright ? 6 : 3;
}

/** Returns the attributes of an SVG `rect` for a square, some way inside its edges. */
export function squareRect(track: Track, centre: Point, inset: number): Box & { rx: number } {
  const width = track.squareWidth - 2 * (inset + (track.isUpright ? track.wall : 0));
  const height = track.squareHeight - 2 * (inset + (track.isUpright ? 0 : track.wall));
  const rx = Math.min(width, height) / 4.5;
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height, rx };
}

/** Returns every square from the origin of a move to its end. */
export function squaresAlong(track: Track, path: Path | null | undefined): SpotCentre[] {
  if (path?.length !== 2) return [];
  const from = Number(path[0]);
  const to = Number(path[1]);
  const squares = track.squares.slice(Math.min(from, to), Math.max(from, to) + 1);
  return from < to ? squares : squares.reverse();
}

/** Returns a point that is some way across the lane from another. */
export function shiftAcross(track: Track, { x, y }: Point, shift: number): Point {
  return track.isUpright ? { x: x + shift, y } : { x, y: y + shift };
}

/** Returns the size of a square across its lane. */
export function laneWidth(track: Track): number {
  return track.isUpright ? track.squareWidth : track.squareHeight;
}
