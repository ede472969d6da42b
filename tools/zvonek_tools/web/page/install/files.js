// The device's file system, through the agent that `zvonek flash` uses too (device/micropython/agent.py).

import { bytesOf, crc32, textOf } from "../bytes.js";
import { Problem } from "../problem.js";
import { ScriptFailed } from "./repl.js";

const BLOCK = 4096; // bytes of a file in one statement
// A request has at most this many characters, because the device holds several copies of it while it compiles.
const BATCH = 8000;
// This zlib header declares a 4 KB window. The browser's own header would make the device allocate 32 KB.
const SMALL_WINDOW = [0x48, 0x0d];
const ANSWER_IN_JSON = "from json import dumps as repr\n";

/** A Python literal of this text. @param {string} text */
const quoted = (text) => JSON.stringify(text);

/** Runs one of the shared scripts, and returns its answers without whatever else the device prints.
 * @param {import("./repl.js").Repl} repl @param {string} source @returns {Promise<any[][]>} */
export async function ask(repl, source) {
  const lines = (await repl.run(ANSWER_IN_JSON + source)).split("\n");
  try {
    return lines.filter((line) => line.startsWith("=> ")).map((line) => JSON.parse(line.slice(3)));
  } catch (error) {
    throw new Problem("garbled", {}, error);
  }
}

/** A file's size and CRC-32, or neither for a folder. @param {Content} content @returns {Entry} */
export function entryOf(content) {
  return content ? { size: content.length, crc: crc32(content) } : { size: null, crc: null };
}

/** @param {Entry | undefined} a @param {Entry} b */
export const same = (a, b) => a?.size === b.size && a.crc === b.crc;

/** @param {Entry | undefined} entry */
export const isFolder = (entry) => entry?.size === null;

/** The first free name of main-backup-1.py, main-backup-2.py and so on. @param {string} path @param {string[]} taken */
export function backupName(path, taken) {
  for (let number = 1; ; number++) {
    const name = path.replace(/(?<!\/)(\.[^./]+)?$/, `-backup-${number}$1`);
    if (!taken.includes(name)) return name;
  }
}

/** Steps for `Files.apply` to take in order. Each is atomic. */
export class Changes {
  /** @type {string[]} */
  statements = [];
  #draft;

  /** @param {string} draft where a file lies until it reads back right */
  constructor(draft) {
    this.#draft = quoted(draft);
  }

  /** @param {string} path @param {Entry | undefined} entry */
  remove(path, entry) {
    this.statements.push(`os.${isFolder(entry) ? "rmdir" : "remove"}(${quoted(path)})`);
  }

  /** @param {string} path @param {string} target */
  rename(path, target) {
    this.statements.push(`os.rename(${quoted(path)},${quoted(target)})`);
  }

  /** @param {string} path @param {Content} content */
  async write(path, content) {
    if (!content) {
      this.statements.push(`os.mkdir(${quoted(path)})`);
      return;
    }
    this.statements.push(`begin(${this.#draft})`);
    for (let start = 0; start < content.length; start += BLOCK) {
      const block = content.slice(start, start + BLOCK);
      const deflated = await deflate(block);
      const [shortest, flag] = deflated.length < block.length ? [deflated, "True"] : [block, "False"];
      this.statements.push(`add(b"${btoa(textOf(shortest))}",${flag})`);
    }
    this.statements.push(`finish(${this.#draft},${crc32(content)},${quoted(path)})`);
  }
}

/** The device's files, addressed by absolute paths. */
export class Files {
  #repl;

  /** @param {import("./repl.js").Repl} repl @param {Flashing} rules */
  static async of(repl, rules) {
    await repl.run(rules.agent);
    return new Files(repl, rules);
  }

  /** @param {import("./repl.js").Repl} repl @param {Flashing} rules */
  constructor(repl, rules) {
    this.#repl = repl;
    this.rules = rules;
  }

  /** What a folder holds, parents first. @param {string} folder @returns {Promise<Map<string, Entry>>} */
  async listing(folder, { deep = false, checked = false } = {}) {
    const answers = await ask(this.#repl, `listing(${quoted(folder)},${Number(deep)},${Number(checked)})`);
    return new Map(answers.map(([path, size, crc]) => [path, { size, crc }]));
  }

  /** @returns {Promise<{blockSize: number, freeBlocks: number}>} */
  async space() {
    const [[blockSize, freeBlocks]] = await ask(this.#repl, "space()");
    return { blockSize, freeBlocks };
  }

  /** Returns a file's content, or null if the device cannot read it. @param {string} path */
  async read(path) {
    try {
      const answers = (await ask(this.#repl, `answer(checksum(${quoted(path)},True))`)).flat();
      const crc = answers.pop();
      const content = bytesOf(answers.map((block) => atob(block)).join(""));
      if (crc32(content) === crc) return content;
    } catch (error) {
      if (error instanceof ScriptFailed) return null;
      if (error instanceof Problem) throw error;
    }
    throw new Problem("garbled");
  }

  /** Writes files beside the settings, in their order. @param {Record<string, Content>} named @param {Progress} report */
  async store(named, report) {
    const { draft, store } = this.rules;
    const changes = new Changes(draft);
    if (!(await this.listing("/")).has(store)) await changes.write(store, null);
    for (const [name, content] of Object.entries(named)) await changes.write(`${store}/${name}`, content);
    await this.apply(changes, report);
  }

  /** @param {Changes} changes @param {Progress} report */
  async apply({ statements }, report) {
    const batches = [""];
    for (const statement of statements) {
      if (batches[batches.length - 1].length + statement.length > BATCH) batches.push("");
      batches[batches.length - 1] += `${statement}\n`;
    }
    try {
      for (const [number, batch] of batches.entries()) {
        if (batch) await this.#repl.run(batch);
        report((number + 1) / batches.length);
      }
    } catch (error) {
      if (!(error instanceof ScriptFailed)) throw error;
      await this.#repl.run(`abandon(${quoted(this.rules.draft)})`).catch(console.warn);
      throw new Problem(/^OSError: (28$|.*ENOSPC)/m.test(error.message) ? "full" : "garbled", {}, error);
    }
  }
}

/** @param {Uint8Array<ArrayBuffer>} block */
async function deflate(block) {
  const stream = new Blob([block]).stream().pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  deflated.set(SMALL_WINDOW);
  return deflated;
}
