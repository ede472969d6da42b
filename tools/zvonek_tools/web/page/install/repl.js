// MicroPython's raw REPL: stops the device's program, runs code in a fresh interpreter, and restarts the device.
// It follows the same steps as device/link.py.

import { bytesOf, textOf } from "../bytes.js";
import { Problem } from "../problem.js";
import { sleep } from "../sleep.js";
import { Cable } from "./cable.js";

const SAVE_MS = 2000; // Ctrl-C makes the firmware save its game, and a second Ctrl-C would cut that short.
// This is the wait after a second Ctrl-C, which is needed when an IRQ handler swallows the first.
const KNOCK_MS = 1000;
const DRUM_MS = 50; // A booting chip gets Ctrl-C this often, to stop its program before the program can disable Ctrl-C.
const BOOT_MS = 3000;
const ANSWER_MS = 30_000; // The device may be silent for this long while it works on its files.

const BANNER = /raw REPL; CTRL-B to exit\r\n/;
const [RAW, INTERRUPT, END, PASTE] = ["\x01", "\x03", "\x04", "\x05A\x01"];
const TO_END = new RegExp(END);
const TO_PROMPT = new RegExp(`${END}>`);
const ONE_BYTE = /./s;
const TWO_BYTES = /../s;
const RESET = "import machine, time\ntime.sleep_ms(100)\nmachine.reset()";

/** Code raised an exception on the device. */
export class ScriptFailed extends Error {}

export class Repl {
  #cable;
  #atPrompt = false;

  /** Opens the REPL, or returns null if the port opens but no MicroPython answers. @param {SerialPort} port */
  static async open(port, { booting = false } = {}) {
    const repl = new Repl(await Cable.open(port));
    let answers = false;
    try {
      answers = (await repl.#breakIn(booting)) && (await repl.#softReset());
    } catch (error) {
      // If the port is still connected, the chip runs a program that never reads its own USB port.
      if (port.connected === false) throw error;
    } finally {
      if (!answers) await repl.#cable.close();
    }
    return answers ? repl : null;
  }

  /** @param {Cable} cable */
  constructor(cable) {
    this.#cable = cable;
  }

  /** Returns what the code printed. @param {string} source */
  async run(source) {
    await this.#send(source);
    const printed = await this.#expect(TO_END);
    const traceback = decode((await this.#expect(TO_PROMPT)).slice(0, -2));
    this.#atPrompt = true;
    if (traceback) throw new ScriptFailed(traceback.trim());
    return decode(printed.slice(0, -1));
  }

  /** Resets the chip, so that it runs main.py. Returns what that printed if it stopped at once. */
  async restart() {
    try {
      await this.#reset();
      const heard = decode(await this.#cable.listen(/\n>>> /, BOOT_MS));
      const afterRom = heard.split(/entry 0x\w+\n/).at(-1) ?? "";
      return afterRom.slice(0, Math.max(0, afterRom.lastIndexOf("MicroPython "))).trim();
    } catch {
      return ""; // A chip's own USB port disappears when the chip resets.
    }
  }

  /** Closes the port, after restarting the device if it is still at the prompt. */
  async close() {
    if (this.#atPrompt) await this.#reset().catch(console.warn);
    await this.#cable.close();
  }

  async #reset() {
    this.#atPrompt = false;
    await this.#cable.releaseLines();
    // This skips the paste handshake, because a chip's own USB port may not answer once DTR is off.
    await this.#cable.write(RESET + END);
    await this.#cable.listen(/OK/, KNOCK_MS);
  }

  /** @param {boolean} booting */
  async #breakIn(booting) {
    if (!booting) {
      if ((await this.#knock(SAVE_MS)) || (await this.#knock(KNOCK_MS))) return true;
      await this.#cable.pulseReset(); // The device may be asleep.
    }
    return this.#keepKnocking();
  }

  /** Frees the heap and the pins of the program that was running. In the raw REPL this skips main.py. */
  async #softReset() {
    await this.#cable.write(END);
    const restarted = await this.#cable.listen(new RegExp(`soft reboot.*${BANNER.source}>`, "s"), 2 * BOOT_MS);
    this.#atPrompt = Boolean(restarted) || (await this.#keepKnocking()); // A boot.py may never end.
    if (!this.#atPrompt) throw new Problem("lost");
    return true;
  }

  async #keepKnocking() {
    for (const until = performance.now() + BOOT_MS; performance.now() < until; ) {
      if (await this.#knock(DRUM_MS)) return true;
    }
    return false;
  }

  /** @param {number} ms */
  async #knock(ms) {
    await this.#cable.write(`\r${INTERRUPT}\r${RAW}`);
    if (!(await this.#cable.listen(BANNER, ms))) return false;
    // Earlier attempts may still be in the device's buffer, and each prints a banner. A unique token marks their end.
    const token = crypto.randomUUID().slice(0, 8);
    await this.#cable.write(`print('${token}')${END}`);
    return Boolean(await this.#cable.listen(new RegExp(`${token}\r\n${END}${END}>`), BOOT_MS));
  }

  /** @param {string} source */
  async #send(source) {
    this.#atPrompt = false;
    const text = textOf(new TextEncoder().encode(source));
    await this.#cable.write(PASTE);
    const reply = await this.#expect(TWO_BYTES);
    if (reply === "R\x01") return this.#paste(text);
    // MicroPython before 1.14 answers a raw-paste request with its banner.
    if (reply !== "R\0") await this.#expect(/>/);
    return this.#type(text);
  }

  /** Sends code in raw-paste mode, in which the device signals when it has room for another window.
   * @param {string} text */
  async #paste(text) {
    const [low, high] = bytesOf(await this.#expect(TWO_BYTES));
    const window = low | (high << 8);
    for (let at = 0; at < text.length; at += window) {
      // The device ends the paste early when it meets an error.
      if (at && (await this.#expect(ONE_BYTE)) === END) return this.#cable.write(END);
      await this.#cable.write(text.slice(at, at + window));
    }
    await this.#cable.write(END);
    await this.#expect(TO_END);
  }

  /** Sends code without flow control, slowly enough for the device's small buffer. @param {string} text */
  async #type(text) {
    for (let at = 0; at < text.length; at += 128) {
      await this.#cable.write(text.slice(at, at + 128));
      await sleep(10);
    }
    await this.#cable.write(END);
    await this.#expect(/OK/);
  }

  /** Waits for `ending`, and times out only if nothing at all arrives. @param {RegExp} ending */
  async #expect(ending) {
    for (let before = -1; before < this.#cable.heard.length; ) {
      before = this.#cable.heard.length;
      const heard = await this.#cable.listen(ending, ANSWER_MS);
      if (heard) return heard;
    }
    throw new Problem("lost");
  }
}

/** @param {string} bytes */
function decode(bytes) {
  return new TextDecoder().decode(bytesOf(bytes)).replaceAll("\r\n", "\n");
}
