// Runs the virtual board on MicroPython's WebAssembly build, with one board's firmware in its flash.

import { filesOf } from "./bundles.js";
import { Flash } from "./flash.js";
import { loadMicroPython } from "./micropython.js";

const CONSOLE_LINES = 40;
const SAVE_MS = 2000; // After Ctrl-C, the firmware gets this long to save its game and stop.

export class Machine {
  /** Virtual milliseconds since power-on. */
  now = 0;
  #python;
  #board;
  #console;
  /** @type {Omit<import("./micropython.js").VirtualBoard, "start"> | undefined} */
  #calls;

  /** @param {SiteIndex} site @param {Board} board @param {import("./claim.js").Claim} claim */
  static async load(site, board, claim) {
    /** @type {string[]} */
    const lines = [];
    const print = (/** @type {string} */ line) => {
      console.log(line);
      if (lines.push(line) > CONSOLE_LINES) lines.shift();
    };
    const [python, files] = await Promise.all([
      loadMicroPython({ heapsize: 2 << 20, pystack: 8192, stdout: print, stderr: print }),
      filesOf(site, board),
    ]);
    for (const { path, content } of files) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, content);
    }
    return new Machine(python, board, new Flash(python.FS, board, claim), lines);
  }

  /**
   * @param {import("./micropython.js").Python} python
   * @param {Board} board
   * @param {Flash} flash
   * @param {string[]} lines
   */
  constructor(python, board, flash, lines) {
    this.#python = python;
    this.#board = board;
    this.flash = flash;
    this.#console = lines;
  }

  /** Powers the board on, after cutting the power if it is on already. The flash keeps its files. */
  powerOn() {
    this.#calls?.power_off();
    const virtualBoard = this.#python.pyimport("zvonek_tools.virtual.micropython.browser");
    // The functions are looked up once, because each look-up makes a new proxy object.
    const { start, edge, advance, write_frame, interrupt, choose_language, power_off } = virtualBoard;
    this.#calls = { edge, advance, write_frame, interrupt, choose_language, power_off };
    this.#console.length = 0;
    this.now = 0;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
    start(JSON.stringify({ ...this.#board.hardware, seed }), "/device", "/storage", "/frame");
  }

  /** Stops the firmware with Ctrl-C, as `zvonek flash` does, which makes it save its game. */
  interrupt() {
    this.#calls?.interrupt();
    this.#run(this.now + SAVE_MS);
  }

  /** Takes effect as soon as the board runs on. @param {string} code */
  chooseLanguage(code) {
    this.#calls?.choose_language(code);
  }

  /** @param {number} atMs @param {number} gpio @param {boolean} down */
  edge(atMs, gpio, down) {
    this.#calls?.edge(atMs, gpio, down ? 0 : 1);
  }

  /** Runs the board until that virtual time, and throws if the firmware has failed or ended. @param {number} untilMs */
  advance(untilMs) {
    const news = this.#run(untilMs);
    if (news.ending || news.handler_errors) throw new Error(this.#console.join("\n") || `main.py ${news.ending}`);
    return news;
  }

  /** Returns the screen's pixels row by row, as big-endian RGB565. */
  frame() {
    this.#calls?.write_frame();
    return this.#python.FS.readFile("/frame");
  }

  /** @param {number} untilMs */
  #run(untilMs) {
    /** @type {News} */
    const news = JSON.parse(this.#calls?.advance(untilMs) ?? "");
    this.now = news.now_ms;
    if (news.stored) this.flash.keep();
    return news;
  }
}
