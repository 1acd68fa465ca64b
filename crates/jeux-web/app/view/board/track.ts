// Lays Puluc's track out in the room that there is. It winds when a straight one would be too fine.
import type { Located, Point } from "../../rules/types.ts";

/** In pixels, as are the others. */
const SMALLEST_PLAYABLE_SQUARE = 34;
const SMALLEST_PICTURED_SQUARE = 16;
const LARGEST_SQUARE = 110;
const RIM = 8;

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Track {
  /** By square, from Red's spiral. */
  squares: Located[];
  squareWidth: number;
  squareHeight: number;
  /** Whether the lanes run up the page. */
  isUpright: boolean;
  /** Half the width of the wall between two lanes. */
  wall: number;
  board: Box;
  /** The strip beside the board, for the dice and the pieces that are out. */
  tray: Box;
}

export interface Room {
  width: number;
  height: number;
  squares: number;
  /** Whether Blue's spiral is the near one. */
  isTurned: boolean;
  hasTray: boolean;
}

export function layTrack({ width, height, squares, isTurned, hasTray }: Room): Track {
  const isUpright = width < height * 1.25;
  const length = (isUpright ? height : width) - 2 * RIM;
  const fullBreadth = isUpright ? width : height;
  const trayBreadth = hasTray ? Math.min(110, Math.max(68, fullBreadth * 0.2)) : 0;
  const breadth = fullBreadth - trayBreadth - 2 * RIM;

  // An odd number of lanes leaves the spirals at opposite ends.
  const sizeWith = (lanes: number): number =>
    Math.min(length / Math.ceil(squares / lanes), breadth / lanes);
  const smallest = hasTray ? SMALLEST_PLAYABLE_SQUARE : SMALLEST_PICTURED_SQUARE;
  const isStraight = sizeWith(1) >= Math.min(smallest, sizeWith(3));
  const lanes = isStraight ? 1 : sizeWith(5) > sizeWith(3) ? 5 : 3;
  const perLane = Math.ceil(squares / lanes);
  const usedLanes = Math.ceil(squares / perLane);
  const along = Math.min(LARGEST_SQUARE, length / perLane);
  const across = Math.min(breadth / usedLanes, along * (lanes > 1 ? 1.7 : isUpright ? 5 : 3));

  const boardLength = along * perLane + 2 * RIM;
  const boardBreadth = across * usedLanes + 2 * RIM;
  const startAlong = (length + 2 * RIM - boardLength) / 2;
  const startAcross = (fullBreadth - boardBreadth - trayBreadth) / 2;
  const box = (offset: number, size: number): Box =>
    isUpright
      ? { x: offset, y: startAlong, width: size, height: boardLength }
      : { x: startAlong, y: offset, width: boardLength, height: size };

  const locate = (square: number): Located => {
    const index = isTurned ? squares - 1 - square : square;
    const lane = Math.floor(index / perLane);
    const step = lane % 2 === 0 ? index % perLane : perLane - 1 - (index % perLane);
    const forward = startAlong + RIM + along * (step + 0.5);
    const sideways = startAcross + RIM + across * (lane + 0.5);
    const spot = String(square);
    return isUpright
      ? { spot, x: sideways, y: height - forward }
      : { spot, x: forward, y: sideways };
  };
  return {
    squares: Array.from({ length: squares }, (_, square) => locate(square)),
    squareWidth: isUpright ? across : along,
    squareHeight: isUpright ? along : across,
    isUpright,
    wall: lanes > 1 ? across / 14 : 0,
    board: box(startAcross, boardBreadth),
    tray: box(startAcross + boardBreadth, trayBreadth),
  };
}
