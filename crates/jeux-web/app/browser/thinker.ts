// The worker that runs the engines. Its files are fetched once and held, so that neither a lost
// network nor a new version of the site can stop the computer in the middle of a game.
import type { Cancel, Job } from "../state/ports.ts";
import type { WorkerReply, WorkerRequest } from "../workers/messages.ts";

interface Files {
  script: string;
  wasm: ArrayBuffer;
}

async function fetchWhole(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

export class Thinker {
  private files: Promise<Files> | null = null;
  private worker: Worker | null = null;
  /** The job in the worker, and the one that the page is waiting for. */
  private running: Job | null = null;
  private wanted: Job | null = null;

  /** Fetches the files, unless it has them. A failure is tried again the next time. */
  async load(): Promise<Files> {
    this.files ??= Promise.all([fetchWhole(FILES.worker), fetchWhole(FILES.engine)]).then(
      ([script, wasm]) => ({
        script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
        wasm,
      }),
    );
    try {
      return await this.files;
    } catch (error) {
      this.files = null;
      throw error;
    }
  }

  think(job: Job): Cancel {
    this.wanted = job;
    this.load()
      .then((files) => this.startWanted(files))
      .catch(() => this.fail(job));
    return () => {
      if (this.wanted === job) this.wanted = null;
      if (this.running === job && !job.isWorthFinishing) this.endWorker();
    };
  }

  private startWanted(files: Files): void {
    if (this.running && !this.wanted?.isWorthFinishing && this.running !== this.wanted)
      this.endWorker();
    if (this.running || !this.wanted) return;
    const request: WorkerRequest = { job: this.wanted.json, nodes: this.wanted.nodes };
    if (!this.worker) {
      this.worker = this.newWorker(files);
      request.wasm = files.wasm;
    }
    this.running = this.wanted;
    this.worker.postMessage(request);
  }

  private newWorker(files: Files): Worker {
    const worker = new Worker(files.script);
    const onFailure = (): void => {
      this.files = null;
      this.fail(this.wanted);
    };
    worker.onerror = onFailure;
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      if (worker !== this.worker) return;
      if (typeof data === "number") return this.wanted?.onProgress(data);
      if (data === null) return onFailure();
      const job = this.running;
      this.running = null;
      if (job !== this.wanted) return this.startWanted(files);
      this.wanted = null;
      job?.onAnswer(data);
    };
    return worker;
  }

  private fail(job: Job | null): void {
    if (job !== this.wanted) return;
    this.endWorker();
    this.wanted = null;
    job?.onFailure();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = null;
    this.running = null;
  }
}
