// Serves the built site from a subfolder, as any static host might.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const CONTENT_TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

interface Site {
  address: string;
  /** A request for a file whose name matches this fails, as when the network is lost. */
  unreachable: RegExp | null;
  close(): void;
}

export async function serve(): Promise<Site> {
  const server = createServer((request, response) => {
    const name = /^\/some\/folder\/([\w.-]*)$/.exec(request.url ?? "")?.[1];
    const file = name === "" ? "index.html" : (name ?? "none");
    if (site.unreachable?.test(file)) {
      response.destroy();
      return;
    }
    const headers = { "content-type": CONTENT_TYPES[extname(file)] ?? "text/plain" };
    readFile(`dist/${file}`).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  const site: Site = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/`,
    unreachable: null,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
