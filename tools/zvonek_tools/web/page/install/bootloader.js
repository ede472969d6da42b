// The chip's ROM bootloader, through esptool-js.

import { CustomReset, ESPLoader, Transport } from "./esptool.js";
import "./spark-md5.js";
import { checkChip, Problem } from "../problem.js";

const BAUD = 460800; // esptool-js falls back to 115200 by itself if the chip does not answer at this speed.
// esptool-js's own reset sequences do not work here. The one into the bootloader sets RTS last, which Windows' own USB
// driver never sends, and "hard_reset" never pulls EN low. In ours, each change of RTS (R) is followed by a write of
// DTR.
const intoBootloader = (/** @type {number} */ waitMs) => `D0|R1|W100|D1|R0|W${waitMs}|D0`;
// A C3 or S3 leaves its bootloader only after both lines have been off.
const OUT_OF_BOOTLOADER = "R0|D0|W50|R1|W100|R0";
const SILENT = { clean() {}, write() {}, writeLine() {} };

export class Bootloader {
  #port;
  #transport;
  #loader;

  /** @param {SerialPort} port @param {boolean} slowly for a long cable or a cheap bridge */
  constructor(port, slowly) {
    this.#port = port;
    this.#transport = new Transport(port);
    this.#loader = new ESPLoader({
      transport: this.#transport,
      baudrate: slowly ? 115200 : BAUD,
      terminal: SILENT,
      resetConstructors: {
        classicReset: (transport, waitMs) => /** @type {any} */ (new CustomReset(transport, intoBootloader(waitMs))),
      },
    });
  }

  /** Connects without changing anything, and refuses the wrong chip or too small a flash.
   * @param {string} chip @param {Flashing} rules */
  async connect(chip, rules) {
    await this.#attempt("noAnswer", () => this.#loader.main());
    checkChip(this.#loader.chip.CHIP_NAME.toLowerCase().replace("-", ""), chip);
    const size = await this.#attempt("lost", () => this.#loader.detectFlashSize());
    if (size && this.#loader.flashSizeBytes(/** @type {any} */ (size)) < rules.smallestFlash << 20) {
      throw new Problem("smallFlash", { size, needed: rules.smallestFlash });
    }
  }

  /** Erases the chip, writes the image, and verifies the flash's MD5.
   * @param {Uint8Array} image @param {number} address @param {Visitor} visitor */
  async eraseAndWrite(image, address, visitor) {
    visitor.step("erasing");
    await this.#attempt("writeFailed", () => this.#loader.eraseFlash());
    const report = visitor.step("writing");
    await this.#attempt("writeFailed", () =>
      this.#loader.writeFlash({
        fileArray: [{ data: image, address }],
        flashMode: "keep",
        flashFreq: "keep",
        flashSize: "keep",
        eraseAll: false,
        compress: true,
        reportProgress: (_, written, total) => report(written / total),
        calculateMD5Hash: (bytes) => SparkMD5.ArrayBuffer.hash(bytes.slice().buffer),
      }),
    );
  }

  /** Lets the chip run whatever it now holds. */
  async close() {
    await this.#loader.after("custom_reset", false, OUT_OF_BOOTLOADER).catch(console.warn);
    await this.#transport.disconnect().catch(console.warn);
  }

  /** Runs `work`, but fails at once if the cable is pulled. esptool-js would wait for its timeout, which is two
   * minutes for an erase.
   * @template T @param {string} problem @param {() => Promise<T>} work @returns {Promise<T>} */
  #attempt(problem, work) {
    const finished = new AbortController();
    return new Promise((resolve, reject) => {
      this.#port.addEventListener("disconnect", () => reject(new Problem("lost")), { signal: finished.signal });
      work().then(resolve, (error) => reject(new Problem(problem, {}, error)));
    }).finally(() => finished.abort());
  }
}
