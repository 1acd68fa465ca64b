// Runs every test of the state in one process, so that the wasm modules are compiled once.
import "./drawing.ts";
import "./files.ts";
import "./links.ts";
import "./moving.ts";
import "./results.ts";
import "./setup.ts";
import "./storage.ts";
