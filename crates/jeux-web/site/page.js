// Joins the browser to the page in Rust: it passes on what a person does, and shows what comes back.
import init, { Page } from "./jeux_web.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));

/** @type {Worker | undefined} */
let worker;
let isThinking = false;

/** @param {boolean} isOwn Whether it is this tab's own storage. @returns {Storage} */
const storage = (isOwn) => (isOwn ? sessionStorage : localStorage);

/** What `browser.rs` calls. */
const browser = {
  /** @param {boolean} isOwn @param {string} key */
  read: (isOwn, key) => storage(isOwn).getItem(key),
  /** @param {boolean} isOwn @param {string} key @param {string | undefined} text */
  write: (isOwn, key, text) => (text === undefined ? storage(isOwn).removeItem(key) : storage(isOwn).setItem(key, text)),
  keys: () => Object.keys(localStorage),
  now: () => Date.now(),
  random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  /** @param {number} time @param {string} language */
  date: (time, language) => new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
  /** @param {string} words */
  announce: (words) => void (voice.textContent = words),
  /** @param {string} question */
  confirm: (question) => confirm(question),
  /** @param {number} milliseconds @param {string} turn */
  wake: (milliseconds, turn) => void setTimeout(() => send("wake", turn), milliseconds),
  /** @param {string} job */
  think(job) {
    worker ??= startWorker();
    isThinking = true;
    worker.postMessage(job);
  },
  cancel() {
    if (isThinking) {
      worker?.terminate();
      [worker, isThinking] = [undefined, false];
    }
  },
  /** @param {string} name @param {string} text */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  address: () => location.href.split("#")[0],
  /** @param {string} text The page shows it too, in case the clipboard is closed. */
  copy: (text) => void navigator.clipboard?.writeText(text).catch(() => {}),
  dropFragment: () => history.replaceState(null, "", location.href.split("#")[0]),
};

/** @returns {Worker} */
function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = (/** @type {MessageEvent<number | string>} */ { data }) => {
    if (typeof data === "number") {
      root.querySelector("progress")?.setAttribute("value", String(data));
    } else {
      isThinking = false;
      send("answer", data);
    }
  };
  started.onerror = () => {
    browser.cancel();
    send("answer", "");
  };
  return started;
}

/** Shows the page, and keeps the focus and the open panels where they were. */
function show() {
  const [focused, view] = [document.activeElement?.id, root.querySelector("main")?.className];
  const open = [...root.querySelectorAll("details[open][id]")].map((panel) => panel.id);
  const scrolled = root.querySelector("#moves")?.scrollTop ?? 0;
  root.innerHTML = page.html();
  document.documentElement.lang = page.language();
  open.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  root.querySelector("#moves")?.scrollTo(0, scrolled);
  if (view !== undefined && view !== root.querySelector("main")?.className) {
    root.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (focused) {
    const target = root.querySelector(`#${focused}:not(:disabled)`) ?? root.querySelector("main");
    /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
  }
}

/** @param {string} action @param {string} value */
function send(action, value) {
  if (page.send(action, value)) show();
}

/** @param {Element} from @param {[number, number]} direction Moves the focus to the nearest place that way. */
function walk(from, [right, down]) {
  const here = from.getBoundingClientRect();
  const costs = [...root.querySelectorAll(".board [data-act]")].map((place) => {
    const there = place.getBoundingClientRect();
    const x = there.x + there.width / 2 - here.x - here.width / 2;
    const y = there.y + there.height / 2 - here.y - here.height / 2;
    const ahead = x * right + y * down;
    return { place, cost: ahead > 4 ? ahead + 1.5 * Math.abs(x * down + y * right) : Infinity };
  });
  const [nearest] = costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
  /** @type {SVGElement | undefined} */ (nearest?.place)?.focus();
}

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Event} event @returns {HTMLElement | null} */
const control = (event) => /** @type {Element} */ (event.target).closest("[data-act]");

await init();
const page = new Page(browser, navigator.languages.join(" "));
page.send("load", location.hash);
show();

root.addEventListener("click", (event) => {
  const data = control(event)?.dataset;
  if (data?.act) send(data.act, data.value ?? "");
});
root.addEventListener("keydown", (event) => {
  const [place, direction] = [control(event), ARROWS[event.key]];
  if (!(place instanceof SVGElement) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (direction) walk(place, direction);
  else if (event.key === "Enter" || event.key === " ") send(place.dataset.act ?? "", place.dataset.value ?? "");
  else if (event.key === "Escape") send("drop", "");
  else return;
  event.preventDefault();
});
root.addEventListener("change", async (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (field.type !== "file") return send("choose", `${field.name}=${field.value}`);
  const bytes = await field.files?.[0]?.slice(0, Page.most_bytes() + 1).arrayBuffer();
  if (bytes) page.open_file(new Uint8Array(bytes));
  show();
});
addEventListener("hashchange", () => send("link", location.hash));
