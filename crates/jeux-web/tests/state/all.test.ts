// One process runs them all, so that the wasm files are compiled once.
import "./choosing.ts";
import "./drawing.ts";
import "./keeping.ts";
import "./playing.ts";
