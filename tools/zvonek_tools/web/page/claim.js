// Only one tab may run a board, or each would overwrite the other's saved game.
//
// Only the tab whose id is in local storage may write the board's flash. A tab that takes over asks for that through
// the storage, whose changes arrive in order: so the saved game arrives before the answer does. A Web Lock just tells
// whether the other tab is still open. Plain HTTP has no locks, so there the newest tab takes over without asking.

import { answerOf, dialog } from "./dom.js";
import { sleep } from "./sleep.js";
import { PREFIX, recall, remember } from "./store.js";

const RELOAD_MS = 500; // After a reload, the old page's lock may last this much longer.
const ANSWER_MS = 5000; // An open tab gets this long to save its game. One that is frozen saved it as it was hidden.

const box = dialog("#elsewhere");
const thisTab = String(Math.random());

export class Claim {
  #key;
  #requestKey;
  /** @type {"none" | "marked" | "unmarked"} It is unmarked if the browser stores nothing, so tabs can do no harm. */
  #claim = "none";

  /** @param {Board} board @param {() => void} save stops the handheld @param {() => void} onLost */
  constructor(board, save, onLost) {
    this.#key = `tab ${board.name}`;
    this.#requestKey = `next tab ${board.name}`;
    const check = () => this.#claim === "marked" && !this.held && onLost();
    addEventListener("storage", ({ key, newValue }) => {
      if (key === PREFIX + this.#requestKey && newValue && this.held) {
        save();
        remember(this.#key, newValue.split(" ")[0]);
      }
      check();
    });
    for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, check, { capture: true });
  }

  get held() {
    // If the storage was cleared, no other tab has a claim.
    return this.#claim === "unmarked" || (this.#claim === "marked" && (recall(this.#key) ?? thisTab) === thisTab);
  }

  /** Claims the board for this tab. If another tab runs it, the visitor is asked, and may leave it there. */
  async take() {
    const wasLost = this.#claim === "marked";
    this.#claim = "none";
    if (wasLost || !(await this.#lockIfFree())) {
      if ((await answerOf(box)) !== "here") return false;
      const isClosed = navigator.locks && (await this.#lock({ ifAvailable: true }));
      if (!isClosed) {
        await this.#askToSave(ANSWER_MS);
        await this.#lock({ steal: true });
      }
    } else if (!navigator.locks) {
      await this.#askToSave(RELOAD_MS);
    }
    remember(this.#key, thisTab);
    this.#claim = recall(this.#key) === thisTab ? "marked" : "unmarked";
    return true;
  }

  /** Asks the tab that runs the board to save and hand it over, and waits at most this long. @param {number} ms */
  async #askToSave(ms) {
    remember(this.#requestKey, `${thisTab} ${Date.now()}`); // Only a value that differs makes an event.
    for (let waited = 0; waited < ms && (recall(this.#key) ?? thisTab) !== thisTab; waited += 20) await sleep(20);
  }

  async #lockIfFree() {
    if (await this.#lock({ ifAvailable: true })) return true;
    await sleep(RELOAD_MS);
    return this.#lock({ ifAvailable: true });
  }

  /** Requests the lock, and resolves to false if another tab keeps it.
   * @param {LockOptions} options @returns {Promise<boolean>} */
  #lock(options) {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(true);
      const keepForGood = (/** @type {Lock | null} */ lock) => {
        resolve(Boolean(lock));
        return lock && new Promise(() => {});
      };
      // A browser that refuses locks cannot tell of another tab. A lock that is stolen later is rejected too.
      navigator.locks.request(PREFIX + this.#key, options, keepForGood).catch(() => resolve(true));
    });
  }
}
