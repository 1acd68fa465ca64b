import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fragmentFor } from "../../state/links.ts";
import type { Table } from "../../state/table.ts";
import { Speaker } from "../../words/speaker.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Sheet } from "../parts/Sheet.tsx";

export function LinkDialog({
  table,
  isForFriend,
}: {
  table: Table;
  isForFriend: boolean;
}): JSX.Element {
  const { words } = usePage();
  const [outcome, setOutcome] = useState<"copied" | "notCopied" | null>(null);
  const friend = isForFriend ? table.sides.friend : undefined;
  const link = useMemo(
    () => location.href.replace(/#.*/, "") + fragmentFor(table.kept, friend?.team ?? null),
    [table, friend?.team],
  );
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      setOutcome("notCopied");
    }
  };
  const canShare = "share" in navigator;
  const name = friend && new Speaker(words, table.sides).name(friend.player);
  return (
    <Sheet title={name === undefined ? words.link.copyTitle : words.link.forFriend(name)}>
      <p>{friend ? words.link.aboutFriend : words.link.aboutCopy}</p>
      <input
        id="link"
        type="text"
        readOnly
        value={link}
        aria-label={words.link.label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="link-outcome" role="status">
        {outcome && words.link[outcome]}
      </p>
      {canShare && (
        // Closing the system's sheet without sending anything is reported as a failure.
        <Button
          look="primary"
          icon="link"
          action={() => void navigator.share({ url: link }).catch(() => undefined)}
        >
          {words.link.share}
        </Button>
      )}
      <Button id="copy" look={canShare ? "plain" : "primary"} action={() => void copy()}>
        {words.link.copy}
      </Button>
    </Sheet>
  );
}

export function PasteDialog(): JSX.Element {
  const { words } = usePage();
  const [text, setText] = useState("");
  return (
    <Sheet title={words.home.openLink}>
      <input
        id="pasted"
        type="text"
        autocomplete="off"
        aria-label={words.link.label}
        placeholder={words.link.pasteHere}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button look="primary" action={text.trim() ? { type: "open-link", text } : null}>
        {words.play}
      </Button>
    </Sheet>
  );
}
