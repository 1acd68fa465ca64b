// Moves the keyboard's focus around a board with the arrow keys.
import type { Spot, SpotCentre } from "../../rules/types.ts";
import { nearest, rowsOf } from "./geometry.ts";

export interface Cursor {
  spot: Spot;
  /** The x that Up and Down aim for. As in a text editor, it lets Down undo Up. */
  column: number;
}

/** Returns the cursor after an arrow key. At the edge of the board, it stays where it is. */
export function moveCursor(spots: readonly SpotCentre[], from: Cursor, key: string): Cursor {
  const rows = rowsOf(spots);
  const rowIndex = rows.findIndex((row) => row.some(({ spot }) => spot === from.spot));
  if (key === "ArrowUp" || key === "ArrowDown") {
    const row = rows[rowIndex + (key === "ArrowUp" ? -1 : 1)] ?? [];
    const reached = nearest({ x: from.column, y: row[0]?.y ?? 0 }, row);
    return reached ? { spot: reached.spot, column: from.column } : from;
  }

  const row = rows[rowIndex] ?? [];
  const index = row.findIndex(({ spot }) => spot === from.spot);
  const reached = row[index + (key === "ArrowLeft" ? -1 : 1)];
  return reached ? { spot: reached.spot, column: reached.x } : from;
}
