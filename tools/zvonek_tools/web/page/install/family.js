// Puts the family from "Make it yours" onto a device, or takes one off it.

import { familyRules, filesFor } from "../family/files.js";
import { fromTheSite, Problem } from "../problem.js";
import { Changes, entryOf, Files, same } from "./files.js";
import { identityOf } from "./identity.js";
import { Repl } from "./repl.js";
import { checkRoom } from "./sync.js";

/** Works on a device that has the games already, and leaves those as they are. Returns the key of the outcome's text.
 * @param {import("./install.js").Job} job with no family, it removes the device's */
export async function changeOnlyTheFamily({ port, planner, rules, visitor, family }) {
  visitor.step("looking");
  const repl = await Repl.open(port);
  if (!repl) throw new Problem("noGames");
  try {
    const found = await identityOf(repl, rules);
    visitor.showVersion(found);
    const files = await Files.of(repl, rules);
    // The device must start again even if its files stay as they are, since connecting has stopped it.
    const outcome = await (family ? putOnItsOwn(files, family, found, planner.site, visitor) : takeOff(files, visitor));
    visitor.step("restarting");
    const lastWords = await repl.restart();
    if (lastWords) throw new Problem("stopped", {}, lastWords);
    if (!outcome) throw new Problem("noGames");
    return outcome;
  } finally {
    await repl.close();
  }
}

/** Returns null if the device has no games.
 * @param {Files} files @param {Family} family @param {Identity} found @param {SiteIndex} site @param {Visitor} visitor */
async function putOnItsOwn(files, family, found, site, visitor) {
  if (!found.board) return null;
  const { width, height } = JSON.parse(found.board).display;
  if (!(await putFamily(files, family, `${width}x${height}`, visitor, visitor))) return "familyLeft";
  return site.boards.some(({ version }) => version === found.version) ? "familyDone" : "familyOnOtherGames";
}

/** Returns false if the device has another family, and the visitor wants to keep that.
 * @param {Files} files @param {Family} family @param {string} panel @param {Visitor} visitor @param {Questions} questions */
export async function putFamily(files, family, panel, visitor, questions) {
  const rules = await fromTheSite(familyRules());
  if (!(panel in rules.panels)) throw new Problem("unknownPanel", { panel });
  const wanted = await filesFor(family, rules, rules.panels[panel]);
  const present = await storedOn(files);
  const entries = Object.entries(wanted).map(
    ([name, content]) => /** @type {[string, Entry]} */ ([pathOf(files, name), entryOf(content)]),
  );
  if (entries.every(([path, entry]) => same(present.get(path), entry))) return true;
  const theirs = present.get(pathOf(files, "family"));
  if (theirs && !same(theirs, entryOf(wanted.family)) && !(await questions.ask("askFamily", "replaceFamily")))
    return false;
  checkRoom(await files.space(), [], entries, files.rules);
  await files.store(wanted, visitor.step("copyingFamily"));
  return true;
}

/** @param {Files} files @param {Visitor} visitor */
async function takeOff(files, visitor) {
  const present = await storedOn(files);
  const paths = [...present.keys()].filter((path) => /\/(family|pictures)[^/]*$/.test(path));
  if (!paths.length) return "noFamily";
  if (!(await visitor.ask("askRemoveFamily", "removeFamily"))) return "familyLeft";
  const changes = new Changes(files.rules.draft);
  for (const path of paths) changes.remove(path, present.get(path));
  await files.apply(changes, () => {});
  return "familyRemoved";
}

/** @param {Files} files @param {string} name */
const pathOf = (files, name) => `${files.rules.store}/${name}`;

/** @param {Files} files @returns {Promise<Map<string, Entry>>} */
async function storedOn(files) {
  const { store } = files.rules;
  return (await files.listing("/")).has(store) ? files.listing(store, { checked: true }) : new Map();
}
