// Starts the page. The engine is fetched only once the first screen is drawn.
import { render } from "preact";
import loadRules from "../generated/jeux_web.js";
import { EngineWorker } from "./browser/engine-worker.ts";
import { fetchBytes } from "./browser/fetch-bytes.ts";
import { onNavigation } from "./browser/navigation.ts";
import { browserPlatform } from "./browser/platform.ts";
import { allowSound } from "./browser/sound.ts";
import { App } from "./state/app.ts";
import { Page } from "./view/Page.tsx";

/** If this fails before the first screen is drawn, `static/start.js` says why. */
async function start(): Promise<void> {
  await loadRules({ module_or_path: await fetchBytes(FILES.rules) });

  const engine = new EngineWorker();
  const app = new App(browserPlatform(engine));
  const root = document.body.appendChild(document.createElement("div"));
  render(<Page app={app} />, root);
  document.getElementById("loading")?.remove();

  onNavigation(() => app.dispatch({ type: "navigated" }));
  // A page that comes back from the browser's cache has missed the storage events meanwhile.
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => app.dispatch({ type: "storage-changed" }));
  }
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, allowSound, true);
  }

  // The page plays without either of these, and asks for the engine again when it needs it.
  if (app.canRunEngine) await engine.fetchFiles().catch(() => undefined);
  if ("serviceWorker" in navigator) {
    await navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  }
}

void start();
