// Runs the engine's jobs in a worker, one at a time.
//
// The worker's files are fetched once and held in memory, so that neither a lost network nor a new
// version of the site can stop the computer in the middle of a game.
import type { Cancel, Job } from "../state/platform.ts";
import type { WorkerReply, WorkerRequest } from "../workers/messages.ts";
import { fetchBytes } from "./fetch-bytes.ts";

/** The smallest wasm module that needs SIMD: it only declares a function that returns a vector. */
const SIMD_PROBE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

/** Returns whether this browser has wasm SIMD, which the engine is compiled for. */
export function canRunEngine(): boolean {
  return WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}

interface WorkerFiles {
  scriptUrl: string;
  wasm: ArrayBuffer;
}

async function fetchWorkerFiles(): Promise<WorkerFiles> {
  const [script, wasm] = await Promise.all([fetchBytes(FILES.worker), fetchBytes(FILES.engine)]);
  const scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return { scriptUrl, wasm };
}

export class EngineWorker {
  private files: Promise<WorkerFiles> | null = null;
  private worker: Worker | null = null;
  /** The job that the worker is busy with. It may have been cancelled, and left to finish. */
  private runningJob: Job | null = null;
  /** The job whose answer the page is waiting for. */
  private wantedJob: Job | null = null;

  /** Fetches the worker's files, unless it has them. After a failure, the next call tries again. */
  async fetchFiles(): Promise<WorkerFiles> {
    this.files ??= fetchWorkerFiles();
    try {
      return await this.files;
    } catch (error) {
      this.files = null;
      throw error;
    }
  }

  /** Runs a job in place of any other that was asked for. */
  run(job: Job): Cancel {
    this.wantedJob = job;
    this.fetchFiles()
      .then((files) => this.startWantedJob(files))
      .catch(() => this.fail(job));
    return () => this.cancel(job);
  }

  private cancel(job: Job): void {
    if (this.wantedJob === job) this.wantedJob = null;
    if (this.runningJob === job && !job.isWorthFinishing) this.stopWorker();
  }

  private startWantedJob(files: WorkerFiles): void {
    // A cancelled job may be working out a solution. Only a job that can use it waits for it.
    const isBusyWithAnother = this.runningJob !== null && this.runningJob !== this.wantedJob;
    if (isBusyWithAnother && !this.wantedJob?.isWorthFinishing) this.stopWorker();
    if (this.runningJob || !this.wantedJob) return;

    const request: WorkerRequest = { job: this.wantedJob.json, nodes: this.wantedJob.nodes };
    if (!this.worker) {
      this.worker = this.startWorker(files);
      request.wasm = files.wasm;
    }
    this.runningJob = this.wantedJob;
    this.worker.postMessage(request);
  }

  private startWorker(files: WorkerFiles): Worker {
    const worker = new Worker(files.scriptUrl);
    worker.onerror = () => this.onWorkerFailure();
    worker.onmessage = ({ data: reply }: MessageEvent<WorkerReply>) => {
      // A worker that was stopped may have left a message on its way.
      if (worker !== this.worker) return;
      if (typeof reply === "number") this.wantedJob?.onProgress(reply);
      else if (reply === null) this.onWorkerFailure();
      else this.onAnswer(reply, files);
    };
    return worker;
  }

  private onAnswer(answer: string, files: WorkerFiles): void {
    const job = this.runningJob;
    this.runningJob = null;
    if (job === this.wantedJob) {
      this.wantedJob = null;
      job?.onAnswer(answer);
    } else {
      this.startWantedJob(files);
    }
  }

  /** The files themselves may be at fault, so the next job fetches them again. */
  private onWorkerFailure(): void {
    this.files = null;
    this.fail(this.wantedJob);
  }

  private fail(job: Job | null): void {
    if (job !== this.wantedJob) return;
    this.stopWorker();
    this.wantedJob = null;
    job?.onFailure();
  }

  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = null;
    this.runningJob = null;
  }
}
