// The messages between the page and the engine's worker.

export interface WorkerRequest {
  /** The job, as JSON. */
  job: string;
  /** The nodes for each position, in place of the job's usual limits. */
  nodes: number | undefined;
  /** The engine module, which comes with a worker's first job. */
  wasm?: ArrayBuffer;
}

/** A number is the percentage that is done, a string is the answer, and null is a failure. */
export type WorkerReply = number | string | null;
