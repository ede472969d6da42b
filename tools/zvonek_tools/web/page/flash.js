// The handheld's stored files (docs/storage.md), which the browser keeps between visits.

import { bytesOf, textOf } from "./bytes.js";
import { recall, remember } from "./store.js";

const DATA = "/storage/zvonek-data";
// These are made anew from the family at each visit. So each board needs no copy, and none outlasts the family.
const MADE_FROM_THE_FAMILY = ["family", "pictures"];

export class Flash {
  #files;
  #key;
  #claim;

  /** @param {import("./micropython.js").Files} files @param {Board} board @param {import("./claim.js").Claim} claim */
  constructor(files, board, claim) {
    this.#files = files;
    this.#key = `flash ${board.name}`;
    this.#claim = claim;
    files.mkdirTree(DATA);
  }

  get holdsUnfinishedGame() {
    try {
      return !JSON.parse(this.#read("game").split("\n")[1]).over;
    } catch {
      return false;
    }
  }

  /** Gives a new handheld these settings, which name its language, so that it goes straight to the games.
   * @param {string} settings */
  presetSettings(settings) {
    if (!this.#names().includes("settings")) this.#files.writeFile(`${DATA}/settings`, bytesOf(settings));
  }

  /** @param {Record<string, Uint8Array>} files */
  addFamily(files) {
    for (const [name, content] of Object.entries(files)) this.#files.writeFile(`${DATA}/${name}`, content);
  }

  keep() {
    const names = this.#names().filter((name) => !MADE_FROM_THE_FAMILY.includes(name));
    const entries = names.map((name) => [name, btoa(this.#read(name))]);
    if (this.#claim.held) remember(this.#key, JSON.stringify(Object.fromEntries(entries)));
  }

  restore() {
    for (const name of this.#names()) this.#files.unlink(`${DATA}/${name}`);
    const kept = recall(this.#key) ?? "{}";
    try {
      for (const [name, encoded] of Object.entries(JSON.parse(kept))) {
        this.#files.writeFile(`${DATA}/${name}`, bytesOf(atob(encoded)));
      }
    } catch {
      remember(`${this.#key} unreadable`, kept); // Unreadable data is set aside, as the firmware does.
    }
  }

  #names() {
    return this.#files.readdir(DATA).filter((name) => !name.startsWith("."));
  }

  /** @param {string} name */
  #read(name) {
    return this.#names().includes(name) ? textOf(this.#files.readFile(`${DATA}/${name}`)) : "";
  }
}
