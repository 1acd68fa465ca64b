// Takes a link that is pasted. An installed page has no address bar to paste it into.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../state/actions.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Modal } from "../parts/Modal.tsx";

export function PasteDialog(): JSX.Element {
  const { words, dispatch } = usePage();
  const [text, setText] = useState("");
  const open: Action | null = text.trim() ? { type: "open-link", text } : null;
  return (
    <Modal title={words.home.openLink}>
      <input
        id="pasted"
        type="text"
        autocomplete="off"
        enterkeyhint="go"
        aria-label={words.link.label}
        placeholder={words.link.pasteHere}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !open) return;
          // Otherwise the same key would press whichever button gets the focus next.
          event.preventDefault();
          dispatch(open);
        }}
      />
      <Button variant="primary" action={open}>
        {words.play}
      </Button>
    </Modal>
  );
}
