// What passes between the page and the engine's worker.

export interface WorkerRequest {
  job: string;
  nodes: number | undefined;
  /** The engine's module, which comes with a worker's first job. */
  wasm?: ArrayBuffer;
}

/** The percentage that is done, the answer, or null for a failure. */
export type WorkerReply = number | string | null;
