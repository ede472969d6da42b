// Makes the device's files equal to a build, by the rules of device/sync.py, so that each accepts the other's work.
//
// While files change, main.py is a placeholder that asks for another attempt, and the real one is written last. So
// whenever the cable is pulled, the device starts the old build, the placeholder or the new build, and never a mixture.
// The files that name its board and deck are written first and are never absent, so the next attempt still finds them.

import { bytesOf, textOf } from "../bytes.js";
import { Problem } from "../problem.js";
import { backupName, Changes, entryOf, isFolder, same } from "./files.js";

/** @typedef {import("./files.js").Files} Files */

/** Returns false if there was nothing to do.
 * @param {Files} files @param {Tree} build @param {Visitor} visitor @param {Questions} questions */
export async function sync(files, build, visitor, questions) {
  const { main, draft, unfinished, folder, decksFile, boardFile } = files.rules;
  const wanted = new Map([...build].map(([path, content]) => [path, entryOf(content)]));
  const root = await files.listing("/");
  const { ours, inTheWay } = await survey(files, root);
  const stale = [...ours.keys()].filter(
    (path) => !wanted.has(path) || isFolder(wanted.get(path)) !== isFolder(ours.get(path)),
  );
  const fresh = [...wanted].filter(([path, entry]) => !same(ours.get(path), entry)).map(([path]) => path);
  const first = [folder, decksFile, boardFile].filter((path) => fresh.includes(path) && !stale.includes(path));
  const rest = fresh.filter((path) => path !== main && !first.includes(path));
  // Every other old file is removed before its replacement is written, so a large file never needs its room twice.
  const going = [...ours].filter(([path]) => path !== main && (stale.includes(path) || rest.includes(path)));
  const coming = [...wanted].filter(([path]) => fresh.includes(path));
  checkRoom(await files.space(), going, coming, files.rules);
  if (!stale.length && !fresh.length && !inTheWay.length) return false;

  const changes = new Changes(draft);
  for (const [path, backup] of await agreedBackups(inTheWay, [...root.keys()], questions)) changes.rename(path, backup);
  if (stale.includes(draft)) changes.remove(draft, ours.get(draft));
  for (const path of first) await changes.write(path, build.get(path));
  await changes.write(main, bytesOf(unfinished));
  // The reverse order removes a folder after its files.
  for (const [path, entry] of going.reverse()) if (path !== draft) changes.remove(path, entry);
  for (const path of [...rest, main]) await changes.write(path, build.get(path));
  await files.apply(changes, visitor.step("copying"));
  return true;
}

/** Asks to set aside the files that occupy a name which Zvonek needs, and returns their new names.
 * @param {string[]} inTheWay @param {string[]} taken @param {Questions} questions */
export async function agreedBackups(inTheWay, taken, questions) {
  const backups = new Map(inTheWay.map((path) => [path, backupName(path, taken)]));
  for (const [path, backup] of backups) {
    await questions.confirm("askReplace", "replace", { name: path.slice(1), backup: backup.slice(1) });
  }
  return backups;
}

/** @param {Content} content @param {Flashing} rules */
function isOurMain(content, rules) {
  return Boolean(content && textOf(content).startsWith(rules.signature));
}

/** Returns Zvonek's files and folders on the device, and the other files that occupy a name which Zvonek needs.
 * @param {Files} files @param {Map<string, Entry>} root */
export async function survey(files, root) {
  const { main, draft, folder, store } = files.rules;
  /** @type {Map<string, Entry>} */
  const ours = new Map();
  const program = root.get(main)?.size ? await files.read(main) : null;
  if (isOurMain(program, files.rules)) ours.set(main, entryOf(program));
  const leftOver = root.get(draft);
  if (leftOver && !isFolder(leftOver)) ours.set(draft, leftOver);
  if (isFolder(root.get(folder))) {
    ours.set(folder, entryOf(null));
    for (const [path, entry] of await files.listing(folder, { deep: true, checked: true })) ours.set(path, entry);
  }
  const inTheWay = [main, draft, folder].filter((path) => root.has(path) && !ours.has(path));
  if (root.has(store) && !isFolder(root.get(store))) inTheWay.push(store);
  return { ours, inTheWay };
}

/** Throws, before anything changes, if the build would not fit.
 * @param {{blockSize: number, freeBlocks: number}} space @param {[string, Entry][]} going @param {[string, Entry][]} coming
 * @param {Flashing} rules */
export function checkRoom({ blockSize, freeBlocks }, going, coming, { spareBlocks, saveBlocks }) {
  // On littlefs a folder takes two blocks, and each block of a file has about two pointers in it.
  const blocks = (/** @type {[string, Entry][]} */ entries) =>
    entries.reduce((sum, [, { size }]) => sum + (size === null ? 2 : Math.ceil(size / (blockSize - 8))), 0);
  const missing = blocks(coming) - blocks(going) + (coming.length ? spareBlocks : 0) + saveBlocks - freeBlocks;
  if (missing > 0) throw new Problem("noRoom", { kilobytes: (missing * blockSize) / 1024 });
}
