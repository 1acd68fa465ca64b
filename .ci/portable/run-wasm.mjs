// Runs a wasm32-unknown-unknown program as a browser would: with no imports, and so no clock.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {});
const failedCheck = instance.exports.main(0, 0);
if (failedCheck !== 0) console.error(`check ${failedCheck} gives another result on wasm`);
process.exitCode = failedCheck;
