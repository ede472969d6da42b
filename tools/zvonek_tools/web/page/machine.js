// The virtual board, on MicroPython, with one board's firmware in its flash.

import { loadMicroPython } from "./micropython.js";
import { recall, remember } from "./store.js";

const DATA = "/storage/zvonek-data";
const CONSOLE_LINES = 40;

/** @param {string} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** @param {SiteIndex["bundles"][number]} bundle */
async function unpack(bundle) {
  const inflated = (await download(bundle.url)).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = 0;
  return bundle.files.map(([path, size]) => {
    end += size;
    return { path, content: bytes.subarray(end - size, end) };
  });
}

export class Machine {
  /** Virtual milliseconds since power-on. */
  now = 0;
  #files;
  #calls;
  #console;
  #storeKey;

  /** @param {SiteIndex} site @param {Board} board */
  static async load(site, board) {
    /** @type {string[]} */
    const lines = [];
    const print = (/** @type {string} */ line) => {
      console.log(line);
      if (lines.push(line) > CONSOLE_LINES) lines.shift();
    };
    const [python, ...bundles] = await Promise.all([
      loadMicroPython({ heapsize: 2 << 20, pystack: 8192, stdout: print, stderr: print }),
      ...site.bundles.filter((bundle) => bundle.boards.includes(board.name)).map(unpack),
    ]);
    for (const { path, content } of bundles.flat()) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, content);
    }
    return new Machine(python.FS, python.pyimport("zvonek_tools.virtual.micropython.browser"), board, lines);
  }

  /**
   * @param {import("./micropython.js").Files} files
   * @param {import("./micropython.js").VirtualBoard} virtualBoard
   * @param {Board} board
   * @param {string[]} lines
   */
  constructor(files, virtualBoard, board, lines) {
    const { start, edge, advance, write_frame } = virtualBoard; // once, since each look-up makes a new proxy
    this.#calls = { edge, advance, write_frame };
    this.#files = files;
    this.#console = lines;
    this.#storeKey = `flash ${board.name}`;
    this.#restoreData();
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
    start(JSON.stringify({ ...board.hardware, seed }), "/device", "/storage", "/frame");
  }

  /** @param {number} atMs @param {number} gpio @param {boolean} down */
  edge(atMs, gpio, down) {
    this.#calls.edge(atMs, gpio, down ? 0 : 1);
  }

  /** Throws once the firmware has failed. @param {number} untilMs */
  advance(untilMs) {
    /** @type {News} */
    const news = JSON.parse(this.#calls.advance(untilMs));
    this.now = news.now_ms;
    if (news.stored) this.#keepData();
    if (news.ending || news.handler_errors) throw new Error(this.#console.join("\n") || `main.py ${news.ending}`);
    return news;
  }

  /** The rows of the glass, as big-endian RGB565. */
  frame() {
    this.#calls.write_frame();
    return this.#files.readFile("/frame");
  }

  #keepData() {
    const names = this.#files.readdir(DATA).filter((name) => !name.startsWith("."));
    const encode = (/** @type {Uint8Array} */ bytes) => btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
    const entries = names.map((name) => [name, encode(this.#files.readFile(`${DATA}/${name}`))]);
    remember(this.#storeKey, JSON.stringify(Object.fromEntries(entries)));
  }

  #restoreData() {
    this.#files.mkdirTree(DATA);
    const kept = recall(this.#storeKey) ?? "{}";
    try {
      for (const [name, encoded] of Object.entries(JSON.parse(kept))) {
        const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
        this.#files.writeFile(`${DATA}/${name}`, bytes);
      }
    } catch {
      remember(`${this.#storeKey} unreadable`, kept); // set aside, as the firmware does
    }
  }
}
