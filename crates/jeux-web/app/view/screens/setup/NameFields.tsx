// The names of the people who will play. On one device, the computer may take any seat but the
// first.
import type { JSX } from "preact";
import type { Seat } from "../../../rules/types.ts";
import { FIRST_PLAYER, MAX_NAME_LENGTH, type Setup } from "../../../state/setup/setup.ts";
import { colourName } from "../../../words/colours.ts";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";
import { PlayerIcon } from "../../parts/PlayerIcon.tsx";

export function NameFields({ setup, seats }: { setup: Setup; seats: Seat[] }): JSX.Element | null {
  const { words } = usePage();
  const { company } = setup.choices;
  if (company !== "together" && company !== "link") return null;
  // By links, one person plays a whole team.
  const named = company === "link" ? seats.filter(({ player, team }) => player === team) : seats;
  return (
    <fieldset class="choice">
      <legend>{words.setup.seats}</legend>
      {named.map((seat) => (
        <NameField key={seat.player} setup={setup} seat={seat} />
      ))}
    </fieldset>
  );
}

function NameField({ setup, seat: { player, skill } }: { setup: Setup; seat: Seat }): JSX.Element {
  const { app, words, dispatch } = usePage();
  const { kind, names, computers } = setup;
  const colour = colourName(words, kind, player);
  const isComputer = skill !== null;
  const isByLink = setup.choices.company === "link";
  const linkLabel =
    player === FIRST_PLAYER ? words.setup.yourName : words.setup.friendsName(colour);

  const change = (changes: Partial<Setup>): void =>
    dispatch({ type: "change-setup", kind, changes });
  const rename = (name: string): void =>
    change({ names: names.map((old, index) => (index === player ? name : old)) });
  const toggleComputer = (): void => {
    const others = computers.filter((other) => other !== player);
    change({ computers: isComputer ? others : [...others, player] });
  };

  return (
    <div class="name-field">
      <PlayerIcon kind={kind} player={player} />
      <input
        id={`name-${player}`}
        type="text"
        autocomplete="off"
        maxLength={MAX_NAME_LENGTH}
        aria-label={isByLink ? linkLabel : words.setup.nameOf(colour)}
        placeholder={isByLink ? linkLabel : colour}
        disabled={isComputer}
        value={isComputer ? words.computerAt(skill) : names[player]}
        onInput={(event) => rename(event.currentTarget.value)}
      />
      {app.canRunEngine && !isByLink && player !== FIRST_PLAYER && (
        <Button
          variant="round"
          icon="computer"
          label={words.setup.computerPlays(colour)}
          isPressed={isComputer}
          isRepeatable
          action={toggleComputer}
        />
      )}
    </div>
  );
}
