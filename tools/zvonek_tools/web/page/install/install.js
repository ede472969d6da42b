// From a port to a playing device. All that can be checked is checked before the chip is erased.

import { sleep } from "./cable.js";
import { Files } from "./files.js";
import { imageFor } from "./image.js";
import { checkChip, Problem } from "./problem.js";
import { Repl } from "./repl.js";
import { putBack, rescue } from "./rescue.js";
import { runtimeOf } from "./runtime.js";
import { sync } from "./sync.js";

const FIRST_BOOT_MS = 20_000; // MicroPython formats its file system, and a chip's own USB port comes back

/** @typedef {{port: SerialPort, chip: string, build: Tree, rules: Flashing, visitor: Visitor, slowly: boolean}} Job */

/** Returns false if the device was up to date. @param {Job} job */
export async function install(job) {
  const { port, chip, rules, visitor } = job;
  visitor.step("looking");
  const repl = await Repl.open(port);
  let image = null;
  if (repl) {
    try {
      const runtime = await runtimeOf(repl, rules);
      checkChip(runtime.chip, chip);
      if (runtime.willDo) return await copyGames(repl, runtime.serialNumber, job);
      await visitor.confirm(runtime.hasFiles ? "askOld" : "askDamaged", "erase", { found: runtime.title });
      image = await imageFor(chip, rules, visitor);
      if (runtime.hasFiles) await rescue(await Files.of(repl, rules), runtime.serialNumber, visitor);
    } finally {
      await repl.close();
    }
  }
  const others = (await navigator.serial.getPorts()).filter((each) => each !== port);
  await installMicroPython(job, image);
  const fresh = await afterFirstBoot(job, others);
  try {
    const runtime = await runtimeOf(fresh, rules);
    if (!runtime.willDo) throw new Problem("unsuitable", { found: runtime.title });
    return await copyGames(fresh, runtime.serialNumber, job);
  } finally {
    await fresh.close();
  }
}

/** @param {Job} job @param {Uint8Array | null} agreedImage if the visitor has already been asked */
async function installMicroPython({ port, chip, rules, visitor, slowly }, agreedImage) {
  visitor.step("calling");
  const { Bootloader } = await import("./bootloader.js").catch((error) => {
    throw new Problem("siteFailed", {}, error);
  });
  const bootloader = new Bootloader(port, slowly);
  try {
    await bootloader.connect(chip, rules);
    if (!agreedImage) await visitor.confirm("askErase", "erase");
    const image = agreedImage ?? (await imageFor(chip, rules, visitor));
    await bootloader.eraseAndWrite(image, rules.chips[chip].address, visitor);
  } finally {
    await bootloader.close();
  }
}

/** A chip's own USB port vanishes for a moment, and may come back as another.
 * @param {Job} job @param {SerialPort[]} others ports that cannot be this chip's, and must get no Ctrl-C */
async function afterFirstBoot({ port, visitor }, others) {
  visitor.step("starting");
  const maker = port.getInfo().usbVendorId;
  for (const until = performance.now() + FIRST_BOOT_MS; performance.now() < until; await sleep(500)) {
    for (const candidate of await navigator.serial.getPorts()) {
      if (others.includes(candidate) || candidate.getInfo().usbVendorId !== maker) continue;
      const repl = await Repl.open(candidate, { booting: true }).catch(() => null);
      if (repl) return repl;
    }
  }
  throw new Problem("notStarted");
}

/** @param {Repl} repl @param {string} serialNumber @param {Job} job */
async function copyGames(repl, serialNumber, { build, rules, visitor }) {
  const files = await Files.of(repl, rules);
  await putBack(files, serialNumber, visitor);
  const changed = await sync(files, build, visitor);
  visitor.step("restarting");
  const lastWords = await repl.restart();
  if (lastWords) throw new Problem("stopped", {}, lastWords);
  return changed;
}
