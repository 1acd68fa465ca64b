// All that the state needs of a browser. The tests give it a pretended one.

export type Sound =
  "pick" | "step" | "jump" | "refuse" | "dice" | "capture" | "home" | "win" | "lose";

/** Its methods throw if the storage is full or blocked. */
export interface KeyValues {
  keys(): string[];
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
}

export interface Job {
  json: string;
  /** The nodes for each position, in place of the job's usual limits. */
  nodes?: number | undefined;
  /** Whether it may be working out a solution, which later jobs will want. */
  isWorthFinishing: boolean;
  onProgress(percent: number): void;
  onAnswer(json: string): void;
  onFailure(): void;
}

/** Stops a timer or a job, whose callbacks are then never called. */
export type Cancel = () => void;

export interface Navigation {
  fragment(): string;
  push(fragment: string): void;
  replace(fragment: string): void;
  /** Goes back, and tells whether there was a screen of this site to go back to. */
  back(): boolean;
  hasPast(): boolean;
}

export interface Ports {
  /** The storage that all tabs share. */
  storage: KeyValues;
  /** This tab's own storage, which outlives a reload. */
  tabStorage: KeyValues;
  navigation: Navigation;
  /** The browser's languages, the preferred first. */
  languages: readonly string[];
  now(): number;
  random(): bigint;
  after(milliseconds: number, work: () => void): Cancel;
  think(job: Job): Cancel;
  play(sound: Sound, delay?: number): void;
  download(name: string, text: string): void;
  /** Asks the browser not to clear the storage. */
  askToPersist(): void;
}
