// Tests loading the site: offline, on a poor network, in an old browser, and its size.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  clickButton,
  newProfile,
  openTab,
  pageErrors,
  playToTheEnd,
  site,
  startGame,
  tap,
  TOUCH,
  visit,
  waitForSpot,
  waitForText,
} from "../chromium.ts";

/** Returns the contents of the file in dist/ whose name has a prefix. */
function builtFile(prefix: string): Buffer {
  const name = readdirSync("dist").find((candidate) => candidate.startsWith(prefix));
  return readFileSync(`dist/${name}`);
}

test("it can be installed, and plays offline", async () => {
  const page = await visit({ serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.match(data ?? "", /standalone/);

  site.unreachable = /./;
  await page.context().setOffline(true);
  const offline = await openTab(page.context());
  await startGame(offline, "dames");
  await tap(offline, "d1", "e5");
  await waitForText(offline, "#announcement", /^Blue .* Your turn$/);
});

test("the board comes before the engine, which is tried again, and then held", async () => {
  site.unreachable = /^(engine|worker)/;
  const page = await visit();
  await startGame(page, "dames");
  await tap(page, "d1", "e5");
  await waitForText(page, "#guidance", "The computer could not load.");
  site.unreachable = null;
  await clickButton(page, "Try again");
  await waitForText(page, "#headline", "Your turn");
  site.unreachable = /./;
  await page.click("#hint");
  await page.waitForSelector(".arrow-advice");
});

test("the page's own thread compiles only the rules module, even against an expert", async () => {
  const profile = await newProfile();
  // Every way to compile wasm but one is taken away, and that one notes the size of each module.
  await profile.addInitScript(() => {
    const sizes: number[] = [];
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    const counted = (bytes: ArrayBuffer, imports: WebAssembly.Imports): unknown => {
      sizes.push(bytes.byteLength);
      return instantiate(bytes, imports);
    };
    Object.assign(WebAssembly, {
      instantiate: counted,
      instantiateStreaming: null,
      compile: null,
      Instance: class {},
    });
    Object.assign(window, { sizes });
  });
  const page = await openTab(profile);
  await page.click("#new-puluc");
  await page.fill("#skill", "20");
  await page.click("#more summary");
  await page.check('input[name="pieces"][value="2"]');
  await page.click("#start");
  await playToTheEnd(page, TOUCH);
  assert.deepEqual(await page.evaluate("sizes"), [builtFile("rules").length]);
});

test("the weights are in the engine module, and not in the rules module", () => {
  const folder = "../dames-engine/weights";
  const networks = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".bin"))
    .map((name) => readFileSync(`${folder}/${name}`))
    .filter((weights) => weights.length > 0);
  assert(networks.length > 0);
  for (const weights of networks) {
    const excerpt = weights.subarray(weights.length / 4, weights.length / 4 + 256);
    assert(builtFile("engine").includes(excerpt));
    assert(!builtFile("rules").includes(excerpt));
  }
});

test("only the engine module is compiled for SIMD", () => {
  const usesSimd = (prefix: string): boolean => {
    const module = new WebAssembly.Module(new Uint8Array(builtFile(prefix)));
    const [features] = WebAssembly.Module.customSections(module, "target_features");
    assert(features);
    return Buffer.from(features).includes("simd128");
  };
  assert(usesSimd("engine"));
  assert(!usesSimd("rules"));
});

test("in a browser without SIMD, people can still play each other", async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  const page = await openTab(profile);
  await page.click("#new-dames");
  await waitForText(page, ".note", "people can play each other");
  assert.equal(await page.locator('input[value="computer"]').count(), 0);
  await page.click("#start");
  await tap(page, "d1", "e5", "n1", "m5");
  await waitForSpot(page, "m5", "Blue");
});

test("a browser that cannot start the page says why", async () => {
  const old = await newProfile();
  // This is how a browser with an older version of wasm refuses the module.
  await old.addInitScript(() => {
    const instantiate = (): Promise<never> =>
      Promise.reject(new WebAssembly.CompileError("unknown opcode"));
    Object.assign(WebAssembly, { instantiate });
  });
  const page = await old.newPage();
  await Promise.all([old.waitForEvent("weberror"), page.goto(site.address)]);
  await page.getByText("This browser is too old").waitFor();
  assert.match(pageErrors.pop() ?? "", /unknown opcode/);

  site.unreachable = /^page/;
  const cut = await (await newProfile()).newPage();
  await cut.goto(site.address);
  await cut.getByText("The games did not load").waitFor();
});

test("the site is at most 2 MB compressed", (context) => {
  const sizes = readdirSync("dist").map(
    (name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert(total <= 2_000_000);
});
