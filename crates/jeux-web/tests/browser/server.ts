// Serves the built site from a subfolder, as any static host might.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export interface Site {
  address: string;
  /** A request for a file that matches this fails, as when the network or the file is gone. */
  missing: RegExp | null;
  close(): void;
}

export async function serve(): Promise<Site> {
  const server = createServer((request, response) => {
    const name = /^\/some\/folder\/([\w.-]*)$/.exec(request.url ?? "")?.[1];
    const file = name === "" ? "index.html" : (name ?? "none");
    if (site.missing?.test(file)) return void response.destroy();
    readFile(`dist/${file}`).then(
      (body) =>
        response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const site: Site = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/`,
    missing: null,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

/** The browser that a variable names, or else the command of that name. */
export function browserPath(variable: string, command: string): string {
  return (
    process.env[variable] ??
    execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim()
  );
}

/** Runs in the page. It takes the pauses out of the game, or holds them while `isTimeHeld` is set. */
export function skipPauses(): void {
  const wait = window.setTimeout.bind(window);
  const page = window as { isTimeHeld?: boolean };
  const hurried = (work: () => void, time = 0): number =>
    wait(work, time >= 5000 ? time : page.isTimeHeld && time >= 300 ? 1e9 : 0);
  Object.assign(window, { setTimeout: hurried });
}
