// An open serial port, with a timeout on every read and write.

import { bytesOf, textOf } from "../bytes.js";
import { Problem } from "../problem.js";
import { sleep } from "../sleep.js";

const BAUD = 115200;
const PULSE_MS = 100;
const WRITE_MS = 10_000;
// The port still works after these errors.
const NOISE = ["BreakError", "BufferOverrunError", "FramingError", "ParityError"];

export class Cable {
  /** The received data that has not been consumed yet, as a binary string. */
  heard = "";
  #port;
  #writer;
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  #reading;
  #ended = false;
  #onNews = () => {};

  /** @param {SerialPort} port */
  static async open(port) {
    try {
      await port.open({ baudRate: BAUD, bufferSize: 1 << 16 });
    } catch (error) {
      throw new Problem(port.connected === false ? "lost" : "busy", {}, error);
    }
    return new Cable(port);
  }

  /** @param {SerialPort} port */
  constructor(port) {
    this.#port = port;
    this.#writer = port.writable?.getWriter();
    this.#reading = this.#read();
  }

  /** @param {string} text a character for each byte */
  async write(text) {
    if (this.#ended || !this.#writer) throw new Problem("lost");
    const { promise, cancel } = deadline(WRITE_MS);
    try {
      await Promise.race([this.#writer.write(bytesOf(text)), promise]);
    } catch (error) {
      throw new Problem("lost", {}, error);
    } finally {
      cancel();
    }
  }

  /** Takes all that arrives up to the end of the first match, or nothing if none comes in time.
   * @param {RegExp} ending @param {number} ms */
  async listen(ending, ms) {
    for (const until = performance.now() + ms; ; ) {
      const match = ending.exec(this.heard);
      if (match) {
        const taken = this.heard.slice(0, match.index + match[0].length);
        this.heard = this.heard.slice(taken.length);
        return taken;
      }
      if (this.#ended) throw new Problem("lost");
      if (performance.now() >= until) return "";
      await this.#news(until - performance.now());
    }
  }

  /** Releases RTS and DTR. Call this while the firmware is stopped, instead of leaving it to the closing of the
   * port. The lines change one at a time: DTR alone pulls GPIO 0 low, which presses the menu button, and RTS alone
   * resets the chip. */
  async releaseLines() {
    await this.#signal({ requestToSend: false });
    await this.#signal({ dataTerminalReady: false });
  }

  /** RTS pulls the chip's EN pin low, as long as DTR is off. */
  async pulseReset() {
    await this.releaseLines(); // Without this, a C3 or S3 that is in its bootloader would stay there.
    for (const requestToSend of [true, false]) {
      await this.#signal({ requestToSend });
      // Windows' own USB driver sends a change of RTS only together with DTR.
      await this.#signal({ dataTerminalReady: false });
      await sleep(PULSE_MS);
    }
  }

  async close() {
    this.#ended = true;
    await this.releaseLines();
    await Promise.allSettled([this.#reader?.cancel(), this.#writer?.abort(), this.#reading]);
    this.#writer?.releaseLock();
    await this.#port.close().catch(console.warn);
  }

  /** Sets RTS or DTR, and ignores a failure because not every port has them. @param {SerialOutputSignals} signals */
  #signal(signals) {
    return this.#port.setSignals(signals).catch(() => {});
  }

  /** @param {number} ms */
  async #news(ms) {
    let timer;
    await new Promise((resolve) => {
      this.#onNews = () => resolve(null);
      timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }

  async #read() {
    while (!this.#ended && this.#port.readable) {
      this.#reader = this.#port.readable.getReader();
      try {
        for (let got = await this.#reader.read(); !got.done; got = await this.#reader.read()) {
          this.heard += textOf(got.value);
          this.#onNews();
        }
        break;
      } catch (error) {
        if (!(error instanceof DOMException && NOISE.includes(error.name))) break;
      } finally {
        this.#reader.releaseLock();
      }
    }
    this.#ended = true;
    this.#onNews();
  }
}

/** @param {number} ms */
function deadline(ms) {
  let timer = 0;
  const promise = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("The port takes no more data")), ms);
  });
  return { promise, cancel: () => clearTimeout(timer) };
}
