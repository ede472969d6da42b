// The whole installation, from a serial port to a working device. Every check and question comes before the erase.

import { checkChip, fromTheSite, Problem } from "../problem.js";
import { sleep } from "../sleep.js";
import { curePicture } from "./cure.js";
import { putFamily } from "./family.js";
import { Files } from "./files.js";
import { identityFiles, identityOf, NEW_DEVICE } from "./identity.js";
import { forgetPickedImages, imageFor } from "./image.js";
import { Repl } from "./repl.js";
import { putBack, rescue } from "./rescue.js";
import { runtimeOf } from "./runtime.js";
import { sync } from "./sync.js";

const FIRST_BOOT_MS = 20_000; // In this time MicroPython formats its file system, and a chip's own USB port reappears.

// On its own USB port, an S3's bootloader and its program are two USB devices, and a page sees only the devices that
// the visitor has picked.
const ESPRESSIF = 0x303a;
const BOOTLOADERS = [0x1001, 0x0009];

/** A backup that an earlier, interrupted attempt has left can be seen only after the erase. What it holds is kept. If
 * that is impossible, the visitor is asked in a further attempt, which erases nothing.
 * @type {Questions} */
const AFTER_THE_ERASE = { ask: async () => false, confirm: () => Promise.reject(new Problem("installAgain")) };

/** @typedef {{port: SerialPort, planner: import("./identity.js").Planner, rules: Flashing, visitor: Visitor,
 *   slowly: boolean, curesPicture: boolean, family: Family | null}} Job */

/** @typedef {Awaited<ReturnType<typeof runtimeOf>>} Runtime */

/** Returns the key of the text that tells the outcome. @param {Job} job */
export async function install(job) {
  const { planner, rules, visitor } = job;
  visitor.step("looking");
  const repl = await Repl.open(job.port);
  let image = null;
  if (repl) {
    try {
      const runtime = await runtimeOf(repl, rules);
      if (runtime.willDo) return await copyGames(repl, runtime, job, visitor);
      image = await prepareUnsuitable(repl, runtime, job);
    } finally {
      await repl.close();
    }
  } else {
    visitor.showVersion(NEW_DEVICE);
    await planner.planFor(NEW_DEVICE, visitor);
  }
  const port = await bootloadersPort(job);
  const others = (await navigator.serial.getPorts()).filter((each) => each !== port);
  await installMicroPython({ ...job, port }, image);
  const fresh = await afterFirstBoot({ ...job, port }, others);
  try {
    const runtime = await runtimeOf(fresh, rules);
    if (runtime.willDo) return await copyGames(fresh, runtime, job, AFTER_THE_ERASE);
    await forgetPickedImages();
    throw new Problem("unsuitable", { found: runtime.title });
  } finally {
    await fresh.close();
  }
}

/** Asks before erasing, gets the image and rescues the files, while the old interpreter still answers.
 * @param {Repl} repl @param {Runtime} runtime @param {Job} job */
async function prepareUnsuitable(repl, runtime, { planner, rules, visitor }) {
  const found = runtime.hasFiles ? await identityOf(repl, rules) : NEW_DEVICE;
  visitor.showVersion(found);
  const { board } = await planner.planFor(found, visitor);
  checkChip(runtime.chip, board.chip);
  await visitor.confirm(runtime.hasFiles ? "askOld" : "askDamaged", "erase", {
    found: runtime.title,
    title: board.title,
  });
  const image = await imageFor(board.chip, rules, visitor);
  if (runtime.hasFiles) {
    await rescue(await Files.of(repl, rules), identityFiles(found, rules), runtime.serialNumber, visitor);
  }
  return image;
}

/** @param {Job} job */
const isOwnUsbOfS3 = ({ port, planner }) =>
  planner.board.chip === "esp32s3" && port.getInfo().usbVendorId === ESPRESSIF;

/** @param {Job} job */
async function bootloadersPort(job) {
  if (!isOwnUsbOfS3(job) || BOOTLOADERS.includes(job.port.getInfo().usbProductId ?? 0)) return job.port;
  const port = await job.visitor.pickPort("askBootloaderPort");
  if (!port) throw new Problem("declined");
  job.visitor.watch(port);
  return port;
}

/** @param {Job} job @param {Uint8Array | null} agreedImage if the visitor has already been asked */
async function installMicroPython({ port, planner, rules, visitor, slowly }, agreedImage) {
  const { chip, title } = planner.board;
  visitor.step("calling");
  const { Bootloader } = await fromTheSite(import("./bootloader.js"));
  const bootloader = new Bootloader(port, slowly);
  try {
    await bootloader.connect(chip, rules);
    if (!agreedImage) await visitor.confirm("askErase", "erase", { title });
    const image = agreedImage ?? (await imageFor(chip, rules, visitor));
    await bootloader.eraseAndWrite(image, rules.chips[chip].address, visitor);
  } finally {
    await bootloader.close();
  }
}

/** Reconnects after the installation. A chip's own USB port vanishes for a moment, and may come back as a new port.
 * @param {Job} job @param {SerialPort[]} others ports that cannot be this chip's, and must get no Ctrl-C */
async function afterFirstBoot(job, others) {
  const { port, visitor } = job;
  if (isOwnUsbOfS3(job) && !(await visitor.pickPort("askNewPort"))) throw new Problem("notStarted");
  visitor.step("starting");
  const maker = port.getInfo().usbVendorId;
  for (const until = performance.now() + FIRST_BOOT_MS; performance.now() < until; await sleep(500)) {
    for (const candidate of await navigator.serial.getPorts()) {
      if (others.includes(candidate) || candidate.getInfo().usbVendorId !== maker) continue;
      const repl = await Repl.open(candidate, { booting: true }).catch(() => null);
      if (!repl) continue;
      visitor.watch(candidate);
      return repl;
    }
  }
  throw new Problem("notStarted");
}

/** @param {Repl} repl @param {Runtime} runtime @param {Job} job @param {Questions} questions */
async function copyGames(repl, runtime, { planner, rules, visitor, curesPicture, family }, questions) {
  const files = await Files.of(repl, rules);
  await putBack(files, runtime.serialNumber, visitor);
  const found = await identityOf(repl, rules);
  visitor.showVersion(found);
  const { board, build } = await planner.planFor(found, questions);
  checkChip(runtime.chip, board.chip);
  let outcome = (await sync(files, build, visitor, questions)) ? "done" : "upToDate";
  visitor.showVersion({ ...found, version: board.version });
  if (family && (await putFamily(files, family, board.panel, visitor, questions))) outcome = "doneWithFamily";
  if (curesPicture) outcome = (await curePicture(repl, files, planner, visitor)) ? "cured" : "notCured";
  visitor.step("restarting");
  const lastWords = await repl.restart();
  if (lastWords) throw new Problem("stopped", {}, lastWords);
  return outcome;
}
