// MicroPython's image: where it comes from, and the checks of device/image.py that it passes before a chip is erased.

import { chipTitle } from "../boards.js";
import { download } from "../bundles.js";
import { textOf } from "../bytes.js";
import { Problem } from "../problem.js";
import { tooOld } from "./runtime.js";

const MAGIC = 0xe9;
const HEADER_SIZE = 24;
const CHECKSUM_SEED = 0xef;
const PARTITION_TABLE = 0x8000;
const PARTITION_SIZE = 32;
const PARTITION_MAGIC = 0x50aa;
const LARGEST = 16 << 20; // No supported board has a larger flash chip.
const PICKED = "zvonek picked images"; // This names a cache.

/** Returns the site's MicroPython image if it has a valid one, or else the one that the visitor picks or once picked.
 * @param {string} chip @param {Flashing} rules @param {Visitor} visitor */
export async function imageFor(chip, rules, visitor) {
  visitor.step("fetching");
  const shelf = await caches.open(PICKED).catch(() => null); // A browser may refuse storage.
  for (const source of [() => download(addressOf(chip)), () => shelf?.match(addressOf(chip))]) {
    try {
      const found = await source();
      if (found) return await checked(await found.blob(), chip, rules);
    } catch (error) {
      console.warn("This image cannot be used:", error);
    }
  }
  /** @type {Problem | undefined} */
  let refusal;
  for (;;) {
    const file = await visitor.pickImage(rules.chips[chip].url, refusal);
    try {
      const image = await checked(file, chip, rules);
      await shelf?.put(addressOf(chip), new Response(image)).catch(console.warn);
      return image;
    } catch (error) {
      refusal = error instanceof Problem ? error : new Problem("imageUnreadable");
    }
  }
}

/** Forgets the images that the visitor has picked, so that the next attempt asks for another. */
export const forgetPickedImages = () => caches.delete(PICKED).catch(console.warn);

/** @param {string} chip */
const addressOf = (chip) => `install/micropython/${chip}.bin`;

/** @param {Blob} file @param {string} chip @param {Flashing} rules */
export async function checked(file, chip, rules) {
  if (file.size < HEADER_SIZE || file.size > LARGEST) throw new Problem("imageAlien");
  const image = new Uint8Array(await file.arrayBuffer());
  const { id, address } = rules.chips[chip];
  if (image[0] !== MAGIC) throw new Problem("imageAlien");
  if (numbers(image).getUint16(12, true) !== id) throw new Problem("imageWrongChip", { wanted: chipTitle(chip) });
  const application = applicationAddress(image.subarray(PARTITION_TABLE - address));
  if (application === null) throw new Problem("imagePart");
  if (!(await isWhole(image)) || !(await isWhole(image.subarray(application - address)))) {
    throw new Problem("imageDamaged");
  }
  const text = new TextDecoder("latin1").decode(image);
  if (!text.includes("MicroPython")) throw new Problem("imageAlien");
  const release = /MicroPython v(\d+\.\d+[\w.-]*) on /.exec(text)?.[1]; // A private build may name no version.
  if (release && tooOld(release, rules)) throw new Problem("imageOld", { release, oldest: rules.oldest.join(".") });
  return image;
}

/** @param {Uint8Array} bytes */
const numbers = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Uint8Array} table */
function applicationAddress(table) {
  const view = numbers(table);
  for (let at = 0; at + PARTITION_SIZE <= table.length; at += PARTITION_SIZE) {
    if (view.getUint16(at, true) !== PARTITION_MAGIC) break;
    if (table[at + 2] === 0) return view.getUint32(at + 4, true);
  }
  return null;
}

/** Whether the bootloader or application at the start of these bytes matches its own checksum and SHA-256.
 * @param {Uint8Array<ArrayBuffer>} program */
async function isWhole(program) {
  if (program[0] !== MAGIC) return false;
  let end = HEADER_SIZE;
  let checksum = CHECKSUM_SEED;
  for (let segment = 0; segment < program[1]; segment++) {
    const start = end + 8; // A segment's data follows its address and length.
    if (start > program.length) return false;
    end = start + numbers(program).getUint32(start - 4, true);
    checksum = program.subarray(start, end).reduce((sum, byte) => sum ^ byte, checksum);
  }
  end += 16 - (end % 16); // The program is padded to 16 bytes, and the last of them is the checksum.
  if (program[end - 1] !== checksum) return false;
  const hasDigest = program[HEADER_SIZE - 1] === 1;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", program.subarray(0, end)));
  return !hasDigest || textOf(digest) === textOf(program.subarray(end, end + digest.length));
}
