// Putting a game from a link or a file on the shelf, without doubling or overwriting one.
import { attempt } from "../rules/game.ts";
import type { Incoming } from "./links.ts";
import { endRetry } from "./retries.ts";
import type { Shelf } from "./shelf.ts";

export type Reception = "new" | "continued" | "same" | "older-link" | "already-kept" | "altered";

export function receive(shelf: Shelf, incoming: Incoming, time: number): Reception {
  const { id, seed, game, team } = incoming;
  const sent = game.snapshot();
  const stored = shelf.get(id);
  if (!stored) {
    shelf.setAside(id, time);
    const correspondence = team === null ? null : { team, sharedPlace: sent.place };
    shelf.put({ id, seed, game, time, correspondence, retry: null });
    return "new";
  }
  if (team === null) return stored.game.snapshot().place === sent.place ? "same" : "already-kept";

  const kept = stored.retry ? endRetry(stored) : stored;
  if (!kept.correspondence) return "altered";
  const ownTeam = kept.correspondence.team;
  const arrival = kept.game.catchUp(game, ownTeam);
  if (arrival === "older") return "older-link";
  if (arrival !== "continued") return arrival;
  for (const { player, team: side, name } of sent.seats) {
    if (side !== ownTeam && name !== null) attempt(() => kept.game.setName(player, name));
  }
  shelf.put({ ...kept, time, correspondence: { team: ownTeam, sharedPlace: sent.place } });
  return "continued";
}
