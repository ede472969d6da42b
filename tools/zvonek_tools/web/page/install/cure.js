// Cures a wrong picture. The device shows its start-up picture, and the visitor picks the drawing that looks the same.
// Nothing is stored until the visitor has seen the picture come right. boards/cures.py works the choices out.

import { downloadJson } from "../bundles.js";
import { storedFile } from "../bytes.js";
import { fromTheSite, Problem } from "../problem.js";
import { ScriptFailed } from "./repl.js";

/** @type {Record<string, string>} The name of each look, by the CSS matrix that turns an upright picture into it. */
const NAMES = {
  "1,0,0,1": "upright",
  "-1,0,0,-1": "upsideDown",
  "-1,0,0,1": "mirrored",
  "1,0,0,-1": "mirroredUpsideDown",
  "0,1,-1,0": "turnedRight",
  "0,-1,1,0": "turnedLeft",
  "0,1,1,0": "mirroredLeft",
  "0,-1,-1,0": "mirroredRight",
};
/** @type {Look} An ST7789 that is set up as an ILI9341 shows the picture on its side, and noise in the rest. */
const OTHER_PANEL = { name: "otherPanel", matrix: [0, 1, -1, 0] };
/** @type {Look[]} */
const COLOURINGS = [
  { name: "rightColours" },
  { name: "swapped", swapped: true },
  { name: "inverted", inverted: true },
  { name: "invertedSwapped", inverted: true, swapped: true },
];

/** @typedef {(question: string, looks: Look[], trial: DisplayChanges) => Promise<Look | null>} Asker */

/** Returns whether a cure was stored.
 * @param {import("./repl.js").Repl} repl @param {import("./files.js").Files} files
 * @param {import("./identity.js").Planner} planner @param {Visitor} visitor */
export async function curePicture(repl, files, { board, site }, visitor) {
  visitor.step("showing");
  /** @type {Cures} */
  const cures = await fromTheSite(downloadJson(`install/cures/${encodeURIComponent(board.name)}.json`));
  const show = async (/** @type {DisplayChanges} */ trial) => {
    await repl.run(`${files.rules.showSplash}show_splash(${JSON.stringify(JSON.stringify(trial))})`).catch((error) => {
      throw error instanceof ScriptFailed ? new Problem("stopped", {}, error) : error;
    });
  };
  /** @type {Asker} */
  const ask = async (question, looks, trial) => {
    await show(trial);
    return visitor.pickLook(question, looks, board, site.colours);
  };
  const upright = await turnUpright(cures, ask);
  const use = upright && (await correctColours(cures, upright, ask));
  if (!use) return false;
  await show(use);
  if (!(await visitor.ask("askCured", "keepCure"))) return false;
  await files.store({ display: storedFile({ was: cures.was, use }) }, () => {});
  return true;
}

/** @param {Cures} cures @param {Asker} ask */
async function turnUpright({ panels }, ask) {
  for (const [number, { looks }] of panels.entries()) {
    const named = looks.map(({ matrix }) => ({ name: NAMES[String(matrix)], matrix }));
    const seen = await ask("askTurn", number + 1 < panels.length ? [...named, OTHER_PANEL] : named, looks[0].use);
    if (seen !== OTHER_PANEL) return looks.find(({ matrix }) => matrix === seen?.matrix)?.use;
  }
}

/** @param {Cures} cures @param {DisplayChanges} upright @param {Asker} ask */
async function correctColours({ swapBit }, upright, ask) {
  if (upright.madctl === undefined) return upright; // An OLED has no colours.
  const seen = await ask("askColours", COLOURINGS, upright);
  if (!seen) return null;
  const invert = upright.invert !== Boolean(seen.inverted);
  return { ...upright, invert, madctl: seen.swapped ? upright.madctl ^ swapBit : upright.madctl };
}
