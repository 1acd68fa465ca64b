// Shows the link of a game, to send or to copy.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ActiveGame } from "../../state/play/active-game.ts";
import { writeLink } from "../../state/storage/links.ts";
import type { Explained, Words } from "../../words/en.ts";
import { GameText } from "../../words/game-text.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Modal } from "../parts/Modal.tsx";

interface Props {
  active: ActiveGame;
  /** Whether the link hands a side to a friend. If not, it is a copy for anyone. */
  isForFriend: boolean;
}

export function LinkDialog({ active, isForFriend }: Props): JSX.Element {
  const { words } = usePage();
  const [copyOutcome, setCopyOutcome] = useState<"copied" | "notCopied" | null>(null);
  const team = isForFriend ? (active.seating.linkRecipients[0]?.team ?? null) : null;
  const link = useMemo(
    () => location.href.replace(/#.*/, "") + writeLink(active.saved, team),
    [active, team],
  );

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopyOutcome("copied");
    } catch {
      setCopyOutcome("notCopied");
    }
  };
  // Closing the system's share sheet without sending anything is reported as a failure.
  const share = (): void => void navigator.share({ url: link }).catch(() => undefined);
  const canShare = "share" in navigator;

  const { title, text } = introduction({ active, isForFriend }, words);
  return (
    <Modal title={title}>
      <p>{text}</p>
      <input
        id="link"
        type="text"
        readOnly
        value={link}
        aria-label={words.link.label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="copy-outcome" role="status">
        {copyOutcome && words.link[copyOutcome]}
      </p>
      {canShare && (
        <Button variant="primary" icon="link" action={share}>
          {words.link.share}
        </Button>
      )}
      <Button id="copy" variant={canShare ? "plain" : "primary"} action={() => void copy()}>
        {words.link.copy}
      </Button>
    </Modal>
  );
}

function introduction({ active: { seating }, isForFriend }: Props, words: Words): Explained {
  if (!isForFriend) return { title: words.link.copyTitle, text: words.link.aboutCopy };
  return {
    title: words.link.forFriend(new GameText(words, seating).names(seating.linkRecipients)),
    text: seating.isFinished ? words.link.aboutResult : words.link.aboutFriend,
  };
}
