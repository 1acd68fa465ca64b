// Changes the names of the people at this device, during a game.
import type { JSX } from "preact";
import type { Player } from "../../rules/types.ts";
import type { Seating } from "../../state/play/seating.ts";
import { MAX_NAME_LENGTH } from "../../state/setup/setup.ts";
import { colourName } from "../../words/colours.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Modal } from "../parts/Modal.tsx";
import { PlayerIcon } from "../parts/PlayerIcon.tsx";

export function NamesDialog({ seating }: { seating: Seating }): JSX.Element {
  const { words, dispatch } = usePage();
  const rename = (player: Player, name: string): void =>
    dispatch({ type: "game", action: { type: "rename", player, name } });
  return (
    <Modal title={words.setup.seats}>
      <div>
        {seating.localSeats.map(({ player, name }) => {
          const colour = colourName(words, seating.kind, player);
          return (
            <div key={player} class="name-field">
              <PlayerIcon kind={seating.kind} player={player} />
              <input
                type="text"
                autocomplete="off"
                maxLength={MAX_NAME_LENGTH}
                aria-label={words.setup.nameOf(colour)}
                placeholder={colour}
                defaultValue={name ?? ""}
                onChange={(event) => rename(player, event.currentTarget.value)}
              />
            </div>
          );
        })}
      </div>
      <Button variant="primary" action={{ type: "show", dialog: null }}>
        {words.menu.done}
      </Button>
    </Modal>
  );
}
