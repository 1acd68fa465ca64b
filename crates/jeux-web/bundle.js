// Writes dist/ from app/, static/ and the wasm files in generated/. `build` runs it.
//
// Each file that changes with the code has a hash in its name, so no browser mixes two versions.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const OLDEST_BROWSERS = ["safari16.4", "chrome105", "firefox105"];

/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @returns {string} The name with its hash.
 */
function publish(name, contents) {
  const versioned = name.replace(".", `-${hashOf(contents)}.`);
  writeFileSync(`dist/${versioned}`, contents);
  return versioned;
}

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function bundle(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, target: OLDEST_BROWSERS, define };
  const { outputFiles } = buildSync({ entryPoints: [entry], charset: "utf8", ...options });
  return outputFiles?.[0]?.text ?? "";
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const name of ["icon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest"]) {
  writeFileSync(`dist/${name}`, readFileSync(`static/${name}`));
}

const loadedLater = {
  rules: publish("rules.wasm", readFileSync("generated/jeux_web_bg.wasm")),
  engine: publish("engine.wasm", readFileSync("generated/jeux_web_engine_bg.wasm")),
  worker: publish("worker.js", bundle("app/workers/engine.ts")),
};
const names = {
  ...loadedLater,
  start: publish("start.js", readFileSync("static/start.js")),
  style: publish("style.css", bundle("app/styles/index.css")),
  page: publish("page.js", bundle("app/main.tsx", { FILES: JSON.stringify(loadedLater) })),
};

let html = readFileSync("static/index.html", "utf8");
for (const [key, name] of Object.entries(names)) html = html.replace(`{{${key}}}`, name);
const files = readdirSync("dist");
const version = hashOf(html + files.map((name) => hashOf(readFileSync(`dist/${name}`))).join());
writeFileSync("dist/index.html", html);
writeFileSync(
  "dist/service-worker.js",
  bundle("app/workers/service-worker.ts", { SITE: JSON.stringify({ version, files }) }),
);

const sizes = readdirSync("dist").map(
  (name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length,
);
console.log(`crates/jeux-web/dist: ${sizes.reduce((sum, size) => sum + size)} bytes compressed`);
