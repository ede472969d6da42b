// Runs micropython/live_heap.py on WebAssembly. Each line of input is a JSON list of a function's name and its
// arguments, and the function's answer is printed as one line.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(process.argv[2]));
const stdout = (line) => line === "MPY: soft reboot" || console.error(line);
const python = await loadMicroPython({ heapsize: 2 << 20, pystack: 8192, stdout });
const calls = { load };

function load(copies) {
  for (const [name, path] of Object.entries(copies)) {
    python.FS.mkdirTree(posix.dirname(name));
    python.FS.writeFile(name, readFileSync(path));
  }
  const { start, run, peek, collect, weigh } = python.pyimport("live_heap");
  Object.assign(calls, { start, run, peek, collect, weigh });
}

// Left to itself, Node.js would print the failing line too, which is the whole minified runtime.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  console.log(calls[name](...values) ?? null);
}
