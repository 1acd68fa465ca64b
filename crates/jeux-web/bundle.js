// Writes dist/ from app/, static/ and the wasm files in generated/. `build` runs it.
//
// Each file that changes with the code has a hash in its name, so no browser mixes two versions.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const OLDEST_BROWSERS = ["safari16", "chrome105", "firefox105"];

/** These keep their names, because the manifest and installed copies of the page refer to them. */
const UNHASHED_FILES = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest"];

/** @param {string | Uint8Array} contents */
function hashOf(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 10);
}

/**
 * Writes a file to dist/, and returns the name with a hash that it has there.
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function writeHashed(name, contents) {
  const hashedName = name.replace(".", `-${hashOf(contents)}.`);
  writeFileSync(`dist/${hashedName}`, contents);
  return hashedName;
}

/**
 * Returns a script or a style sheet with all that it imports, minified.
 * @param {string} entry
 * @param {Record<string, string>} [define] The JSON that replaces each of some global constants.
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: OLDEST_BROWSERS,
    define,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** Writes the page and every file that it loads. */
function writePage() {
  const fetchedByScript = {
    rules: writeHashed("rules.wasm", readFileSync("generated/jeux_web_bg.wasm")),
    engine: writeHashed("engine.wasm", readFileSync("generated/jeux_web_engine_bg.wasm")),
    worker: writeHashed("worker.js", bundle("app/workers/engine.ts")),
  };
  const script = bundle("app/main.tsx", { FILES: JSON.stringify(fetchedByScript) });
  const namedInHtml = {
    rules: fetchedByScript.rules,
    start: writeHashed("start.js", readFileSync("static/start.js")),
    style: writeHashed("style.css", bundle("app/styles/index.css")),
    page: writeHashed("page.js", script),
  };

  let html = readFileSync("static/index.html", "utf8");
  for (const [key, name] of Object.entries(namedInHtml)) html = html.replace(`{{${key}}}`, name);
  writeFileSync("dist/index.html", html);
}

/** Writes the service worker, whose text changes with that of any other file. */
function writeServiceWorker() {
  const names = readdirSync("dist");
  const version = hashOf(names.map((name) => hashOf(readFileSync(`dist/${name}`))).join());
  // The service worker fetches index.html in a way of its own.
  const files = names.filter((name) => name !== "index.html");
  const script = bundle("app/workers/service-worker.ts", {
    SITE: JSON.stringify({ version, files }),
  });
  writeFileSync("dist/service-worker.js", script);
}

function compressedSize() {
  let total = 0;
  for (const name of readdirSync("dist")) {
    total += gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length;
  }
  return total;
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const name of UNHASHED_FILES) copyFileSync(`static/${name}`, `dist/${name}`);
writePage();
writeServiceWorker();
console.log(`crates/jeux-web/dist: ${compressedSize()} bytes compressed`);
