// Starts the page. The engine is fetched only once the first screen is drawn.
import { render } from "preact";
import loadRules from "../generated/jeux_web.js";
import { onNavigation } from "./browser/navigation.ts";
import { browserPorts } from "./browser/ports.ts";
import { allowSound } from "./browser/sound.ts";
import { Thinker } from "./browser/thinker.ts";
import { App } from "./state/app.ts";
import { Page } from "./view/Page.tsx";

async function start(): Promise<void> {
  const thinker = new Thinker();
  const response = await fetch(FILES.rules);
  if (!response.ok) throw new Error(`the rules did not load: ${response.status}`);
  // A browser without wasm SIMD fails here, and `start.js` says so.
  await loadRules({ module_or_path: await response.arrayBuffer() });

  const app = new App(browserPorts(thinker));
  const root = document.body.appendChild(document.createElement("div"));
  render(<Page app={app} />, root);
  document.getElementById("loading")?.remove();

  onNavigation(() => app.dispatch({ type: "navigated" }));
  for (const type of ["storage", "pageshow"])
    addEventListener(type, () => app.dispatch({ type: "storage-changed" }));
  for (const type of ["pointerup", "keydown"]) addEventListener(type, allowSound, true);

  // Either of these may fail for now: the engine is asked for again when it is needed.
  await thinker.load().catch(() => undefined);
  if ("serviceWorker" in navigator)
    await navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
}

void start();
