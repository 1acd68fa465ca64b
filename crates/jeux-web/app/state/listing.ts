// The list of stored games.
import type { Layout } from "../rules/types.ts";
import type { Shelf } from "./shelf.ts";
import { facing, sidesOf, type Sides } from "./sides.ts";

export interface Summary {
  layout: Layout;
  sides: Sides;
  time: number;
  isRetry: boolean;
}

export interface Row {
  id: string;
  /** A damaged game has none. */
  summary: Summary | null;
}

/** Every game once: those in play first, and the newest first among them. */
export function listGames(shelf: Shelf): Row[] {
  const rows: Row[] = [];
  const records = new Set<string>();
  for (const id of shelf.ids()) {
    const record = shelf.recordOfFirstRelease(id);
    if (record !== null && records.has(record)) continue;
    if (record !== null) records.add(record);
    rows.push({ id, summary: summaryOf(shelf, id) });
  }
  const order = ({ summary }: Row): number => (summary && !summary.sides.isFinished ? 0 : 1);
  const time = ({ summary }: Row): number => summary?.time ?? 0;
  return rows.sort((a, b) => order(a) - order(b) || time(b) - time(a));
}

/** A game, with the copies of it that the list leaves out. */
export function withCopies(shelf: Shelf, id: string): string[] {
  const record = shelf.recordOfFirstRelease(id);
  return record === null
    ? [id]
    : shelf.ids().filter((other) => shelf.recordOfFirstRelease(other) === record);
}

function summaryOf(shelf: Shelf, id: string): Summary | null {
  const kept = shelf.get(id);
  if (!kept) return null;
  const layout = kept.game.layout(facing(kept));
  return {
    layout,
    sides: sidesOf(kept, layout.kind),
    time: kept.time,
    isRetry: kept.retry !== null,
  };
}
