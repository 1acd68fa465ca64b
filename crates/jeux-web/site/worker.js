// Runs the engines and solvers away from the page. It posts numbers for progress, then the answer.
import init, { Thinker } from "./jeux_web.js";

const thinker = init().then(() => new Thinker());

addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => {
  // An empty answer says that it failed.
  thinker.then((ready) => postMessage(ready.think(data))).catch(() => postMessage(""));
});
