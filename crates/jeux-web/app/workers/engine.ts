// The worker that runs the engines and solvers, away from the page's thread.
import loadEngine, { JobRunner } from "../../generated/jeux_web_engine.js";
import type { WorkerReply, WorkerRequest } from "./messages.ts";

let runner: JobRunner | undefined;

async function answer({ job, nodes, wasm }: WorkerRequest): Promise<WorkerReply> {
  if (wasm) await loadEngine({ module_or_path: wasm });
  runner ??= new JobRunner();
  return runner.run(job, nodes);
}

addEventListener("message", ({ data: request }: MessageEvent<WorkerRequest>) => {
  answer(request).then(
    (reply) => postMessage(reply),
    () => postMessage(null),
  );
});
