// Which board and deck a device has, as in device/identity.py. An update keeps both, unless the visitor says otherwise.

import { filesOf } from "../bundles.js";
import { bytesOf, crc32, textOf } from "../bytes.js";
import { fromTheSite, Problem } from "../problem.js";
import { ask } from "./files.js";

const BUILD = "/device";

/** @type {Identity} */
export const NEW_DEVICE = { mayHaveGames: false, board: "", decks: "", version: "" };

/** @param {import("./repl.js").Repl} repl @param {Flashing} rules @returns {Promise<Identity>} */
export async function identityOf(repl, rules) {
  const answer = (await ask(repl, rules.identify)).at(-1);
  if (!answer) throw new Problem("garbled");
  const [mayHaveGames, board, decks, version] = answer;
  return { mayHaveGames, board, decks, version };
}

/** The files to restore after an erase, so that the device keeps its board and deck.
 * @param {Identity} found @param {Flashing} rules @returns {Tree} */
export function identityFiles({ board, decks }, { folder, boardFile, decksFile }) {
  const known = [
    [boardFile, board],
    [decksFile, decks],
  ].filter(([, text]) => text);
  /** @type {Tree} */
  const files = new Map(known.length ? [[folder, null]] : []);
  for (const [path, text] of known) files.set(path, bytesOf(text));
  return files;
}

/** Decides which board and deck to install. Plans are cached, because a device is identified both before and after
 * an erase, and the visitor should be asked only once. */
export class Planner {
  #selected;
  #isPicked;
  #rules;
  /** @type {Map<string, {board: Board, build: Tree}>} */
  #plans = new Map();
  /** The board of the latest plan. */
  board;

  /** @param {SiteIndex} site @param {Board} selected @param {boolean} isPicked false for a default that was left alone
   * @param {Flashing} rules */
  constructor(site, selected, isPicked, rules) {
    this.site = site;
    this.board = this.#selected = selected;
    this.#isPicked = isPicked;
    this.#rules = rules;
  }

  /** @param {Identity} found @param {Questions} visitor */
  async planFor(found, visitor) {
    const key = found.board + found.decks;
    const plan = this.#plans.get(key) ?? (await this.#plan(found, visitor));
    this.#plans.set(key, plan);
    this.board = plan.board;
    return plan;
  }

  /** @param {Identity} found @param {Questions} visitor */
  async #plan(found, visitor) {
    const board = await this.#boardFor(found, visitor);
    const build = await fromTheSite(buildOf(this.site, board));
    await this.#keepDeck(found, build, visitor);
    return { board, build };
  }

  /** @param {Identity} found @param {Questions} visitor */
  async #boardFor(found, visitor) {
    const selected = this.#selected;
    if (!found.board && !found.mayHaveGames) return selected;
    const fingerprint = crc32(bytesOf(found.board));
    const present = [selected, ...this.site.boards].find((board) => board.fingerprints.includes(fingerprint));
    if (!present) {
      await visitor.confirm(found.board ? "askOwnBoard" : "askLostBoard", "changeBoard", {
        title: selected.title,
      });
      return selected;
    }
    if (present === selected || !this.#isPicked) return present;
    return (await visitor.ask("askBoard", "changeBoard", { title: present.title })) ? selected : present;
  }

  /** Keeps the device's deck in the build, unless the site has its own deck and the visitor agrees to change.
   * @param {Identity} found @param {Tree} build @param {Questions} visitor */
  async #keepDeck(found, build, visitor) {
    const { decksFile } = this.#rules;
    const offered = textOf(build.get(decksFile) ?? new Uint8Array());
    if (offered === found.decks || !(found.board || found.decks)) return;
    if (found.decks && !isJson(found.decks)) return visitor.confirm("askDamagedDeck", "changeDeck");
    if (offered && (await visitor.ask("askDeck", "changeDeck"))) return;
    if (found.decks) build.set(decksFile, bytesOf(found.decks));
    else build.delete(decksFile);
  }
}

/** @param {SiteIndex} site @param {Board} board @returns {Promise<Tree>} */
async function buildOf(site, board) {
  const files = (await filesOf(site, board)).filter(({ path }) => path.startsWith(`${BUILD}/`));
  /** @type {Tree} */
  const build = new Map();
  for (const file of files) {
    const path = file.path.slice(BUILD.length);
    for (const slash of path.matchAll(/(?!^)\//g)) build.set(path.slice(0, slash.index), null);
    build.set(path, file.content);
  }
  return build;
}

/** @param {string} text */
function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
