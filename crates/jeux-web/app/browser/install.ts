// Offers to install the page, where the browser allows that.
import { useEffect, useState } from "preact/hooks";

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

/** The browser makes its offer once, and perhaps before the home screen is shown. */
let pendingPrompt: InstallPrompt | null = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  pendingPrompt = event as InstallPrompt;
});

/** Returns a function that installs the page, or null while the browser makes no offer. */
export function useInstall(): (() => void) | null {
  const [prompt, setPrompt] = useState(pendingPrompt);
  useEffect(() => {
    const refresh = (): void => setPrompt(pendingPrompt);
    refresh();
    addEventListener("beforeinstallprompt", refresh);
    return () => removeEventListener("beforeinstallprompt", refresh);
  }, []);

  if (!prompt) return null;
  return () => {
    pendingPrompt = null;
    setPrompt(null);
    void prompt.prompt();
  };
}
