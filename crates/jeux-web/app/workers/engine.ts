// Runs the engines and solvers, away from the page's thread.
import loadEngine, { Thinker } from "../../generated/jeux_web_engine.js";
import type { WorkerReply, WorkerRequest } from "./messages.ts";

let thinker: Thinker | undefined;

async function answer({ job, nodes, wasm }: WorkerRequest): Promise<WorkerReply> {
  if (wasm) await loadEngine({ module_or_path: wasm });
  thinker ??= new Thinker();
  return thinker.think(job, nodes);
}

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  answer(data).then(
    (reply) => postMessage(reply),
    () => postMessage(null),
  );
});
