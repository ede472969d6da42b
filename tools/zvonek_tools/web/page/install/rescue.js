// Backs up a device's files before its chip is erased, and restores them afterwards, as device/rescue.py does.
//
// The backup is in the browser's storage under the chip's serial number, so the next attempt still restores it if the
// cable is pulled in between.

import { bytesOf, textOf } from "../bytes.js";
import { Problem } from "../problem.js";
import { backupName, Changes, entryOf, isFolder, same } from "./files.js";
import { agreedBackups, survey } from "./sync.js";

const SHELF = "zvonek rescued files"; // This names a cache, because local storage is too small for a full device.
const BOOT = "/boot.py";

/** @typedef {import("./files.js").Files} Files */

/** @param {string} serialNumber */
const folderOf = (serialNumber) => `${location.origin}/rescued/${encodeURIComponent(serialNumber)}/`;

/** Keeps every file and folder that an installation would not bring back. One that is in Zvonek's way is kept under
 * its backup name, so that no question is left for after the erase.
 * @param {Files} files @param {Tree} identity the files that say which board and deck it has
 * @param {string} serialNumber @param {Visitor} visitor */
export async function rescue(files, identity, serialNumber, visitor) {
  const report = visitor.step("rescuing");
  const root = await files.listing("/");
  const { ours, inTheWay } = await survey(files, root);
  const backups = await agreedBackups(inTheWay, [...root.keys()], visitor);
  const keptAs = (/** @type {string} */ path) => path.replace(/^\/[^/]+/, (top) => backups.get(top) ?? top);
  const entries = [...(await files.listing("/", { deep: true }))].filter(([path]) => !ours.has(path));
  const rescued = new Map(identity);
  const unreadable = [];
  for (const [number, [path, entry]] of entries.entries()) {
    const content = isFolder(entry) ? null : await files.read(path);
    if (!content && !isFolder(entry)) unreadable.push(path);
    else rescued.set(keptAs(path), content);
    report((number + 1) / entries.length);
  }
  if (unreadable.length) await visitor.confirm("askUnreadable", "erase", { names: unreadable.join(", ") });
  const kept = [...rescued].map(([path, content]) => [path, content && btoa(textOf(content))]);
  try {
    await (await caches.open(SHELF)).put(folderOf(serialNumber) + Date.now(), Response.json(kept));
  } catch (error) {
    throw new Problem("noShelf", {}, error);
  }
}

/** Restores every backup of this chip, the newest first.
 * @param {Files} files @param {string} serialNumber @param {Visitor} visitor */
export async function putBack(files, serialNumber, visitor) {
  const shelf = await caches.open(SHELF).catch(() => null); // A browser that refuses storage cannot hold a backup.
  if (!shelf) return;
  const waiting = (await shelf.keys()).filter(({ url }) => url.startsWith(folderOf(serialNumber)));
  for (const key of waiting.reverse()) {
    /** @type {[string, string | null][]} */
    const kept = await (await shelf.match(key))?.json();
    const rescued = new Map(kept.map(([path, text]) => [path, text === null ? null : bytesOf(atob(text))]));
    await files.apply(await changesFor(files, rescued), visitor.step("puttingBack"));
    await shelf.delete(key);
  }
}

/** The writes that restore the files. If a name is now taken, the rescued file gets a backup name instead.
 * @param {Files} files @param {Tree} rescued */
async function changesFor(files, rescued) {
  const present = await files.listing("/", { deep: true, checked: true });
  const boot = present.has(BOOT) && (await files.read(BOOT));
  // MicroPython's default boot.py has only comments, so it may be overwritten.
  if (boot && !/^\s*[^#\s]/m.test(textOf(boot))) present.delete(BOOT);
  const changes = new Changes(files.rules.draft);
  const moved = new Map();
  for (const [path, content] of rescued) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    let target = (moved.get(parent) ?? parent) + path.slice(parent.length);
    if (same(present.get(target), entryOf(content))) continue;
    if (present.has(target)) target = backupName(target, [...present.keys(), ...rescued.keys()]);
    moved.set(path, target);
    await changes.write(target, content);
  }
  return changes;
}
