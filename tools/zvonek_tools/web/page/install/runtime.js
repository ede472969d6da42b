// Finds out a device's chip and MicroPython version, and whether they are suitable, as device/runtime.py does.

import { Problem } from "../problem.js";
import { ask } from "./files.js";

/** @param {string} release @param {Flashing} rules */
export function tooOld(release, { oldest }) {
  const [major = 0, minor = 0] = (release.match(/\d+/g) ?? []).map(Number);
  return major < oldest[0] || (major === oldest[0] && minor < oldest[1]);
}

/** @param {import("./repl.js").Repl} repl @param {Flashing} rules */
export async function runtimeOf(repl, rules) {
  const answer = (await ask(repl, rules.probe)).at(-1);
  if (!answer) throw new Problem("garbled");
  const [name, release, bytecode, platform, machine, serialNumber, hasFiles] = answer;
  const willDo = name === "micropython" && !tooOld(release, rules) && bytecode === rules.bytecode && hasFiles;
  return { chip: chipOf(platform, machine), title: `${name} ${release}`, serialNumber, hasFiles, willDo };
}

/** Parses the chip's name from "with ESP32S3", "with ESP32-S3-FN8" and so on.
 * @param {string} platform @param {string} machine */
function chipOf(platform, machine) {
  if (!/esp32/i.test(platform + machine)) return platform;
  const family = /ESP32[- ]?([CHPS][1-9]\d?)/i.exec(machine.split(" with ").at(-1) ?? "");
  return `esp32${family?.[1].toLowerCase() ?? ""}`;
}
