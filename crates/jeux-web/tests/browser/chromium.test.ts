// Runs every test in Chromium, with one browser for all of them.
import { after, afterEach } from "node:test";
import { closeAll, closeProfiles } from "./chromium.ts";
import "./chromium/appearance.ts";
import "./chromium/loading.ts";
import "./chromium/playing.ts";
import "./chromium/storage.ts";

afterEach(closeProfiles);
after(closeAll);
