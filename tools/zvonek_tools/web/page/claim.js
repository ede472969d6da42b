// Only one tab may run a board, or each would overwrite the other's saved game.
//
// The stored name of the running tab is what guards the flash. A lock only tells whether that tab still lives; plain
// HTTP has no locks, and there the newest tab takes over without asking.

import { dialog } from "./dom.js";
import { PREFIX, recall, remember } from "./store.js";

const RELOAD_MS = 500; // a reloaded page's lock may outlive it for a moment

const box = dialog("#elsewhere");
box.addEventListener("cancel", (event) => event.preventDefault()); // Escape is no wish to take over

const thisTab = String(Math.random());

export class Claim {
  #key;
  #marked = false;

  /** @param {Board} board @param {() => void} onLost */
  constructor(board, onLost) {
    this.#key = `tab ${board.name}`;
    for (const type of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => !this.held && !box.open && onLost(), { capture: true });
    }
  }

  get held() {
    return !this.#marked || (recall(this.#key) ?? thisTab) === thisTab; // cleared storage is nobody's
  }

  /** Waits for the visitor if another tab runs the board. */
  async take() {
    if (!this.held || !(await this.#lock({ signal: AbortSignal.timeout(RELOAD_MS) }))) {
      box.showModal();
      await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
      this.#lock({ steal: true });
    }
    remember(this.#key, thisTab);
    this.#marked = recall(this.#key) === thisTab; // with no storage, tabs cannot harm each other
  }

  /** False if another tab keeps the lock. @param {LockOptions} options @returns {Promise<boolean>} */
  #lock(options) {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(true);
      const keepForGood = () => new Promise(() => resolve(true));
      navigator.locks
        .request(PREFIX + this.#key, options, keepForGood)
        .catch((error) => resolve(error.name === "SecurityError"));
    });
  }
}
