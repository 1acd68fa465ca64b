// Asks before anybody resigns, and where several people share the device, asks who.
import type { JSX } from "preact";
import type { ActiveGame } from "../../state/play/active-game.ts";
import { GameText } from "../../words/game-text.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Modal } from "../parts/Modal.tsx";
import { PlayerIcon } from "../parts/PlayerIcon.tsx";

export function ResignDialog({ active }: { active: ActiveGame }): JSX.Element {
  const { words } = usePage();
  const { seating, resignableSeats } = active;
  const text = new GameText(words, seating);
  // One person may hold several colours of a team, which resigns as one.
  const isOnePerson = seating.hasOneLocalPerson;
  const seats = isOnePerson ? resignableSeats.slice(0, 1) : resignableSeats;
  return (
    <Modal title={isOnePerson ? words.menu.resignQuestion : words.menu.resignWho}>
      <div class="resign-buttons">
        {seats.map(({ player }) => (
          <Button
            key={player}
            variant="danger"
            action={{ type: "game", action: { type: "resign", player } }}
          >
            {!isOnePerson && <PlayerIcon kind={seating.kind} player={player} />}
            {isOnePerson ? words.menu.resignYes : words.menu.resignFor(text.name(player))}
          </Button>
        ))}
      </div>
      <Button variant="primary" action={{ type: "show", dialog: null }}>
        {words.menu.keepPlaying}
      </Button>
    </Modal>
  );
}
