// A player's marble, at the size of a line of text.
import type { JSX } from "preact";
import type { GameKind, Player } from "../../rules/types.ts";
import { colourOf } from "../../words/colours.ts";
import { Marble } from "../board/Marble.tsx";

export function PlayerIcon({ kind, player }: { kind: GameKind; player: Player }): JSX.Element {
  return (
    <svg class="player-icon" viewBox="-19 -18 39 39" aria-hidden="true">
      <Marble colour={colourOf(kind, player)} />
    </svg>
  );
}
