// Only one tab may run a board, or each would overwrite the other's saved game.
//
// Only the tab whose id is in local storage may write the board's flash. A Web Lock just tells whether that tab is
// still open. Plain HTTP has no locks, so there the newest tab takes over without asking.

import { dialog } from "./dom.js";
import { PREFIX, recall, remember } from "./store.js";

const RELOAD_MS = 500; // After a reload, the old page's lock may last this much longer.

const box = dialog("#elsewhere");
// Escape must not close the dialog, because closing it takes the board over.
box.addEventListener("cancel", (event) => event.preventDefault());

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
    // If the storage was cleared, no other tab has a claim.
    return !this.#marked || (recall(this.#key) ?? thisTab) === thisTab;
  }

  /** Claims the board for this tab. If another tab runs it, this waits until the visitor agrees to take over. */
  async take() {
    if (!this.held || !(await this.#lock({ signal: AbortSignal.timeout(RELOAD_MS) }))) {
      box.showModal();
      await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
      this.#lock({ steal: true });
    }
    remember(this.#key, thisTab);
    this.#marked = recall(this.#key) === thisTab; // Without storage, tabs cannot overwrite each other's games.
  }

  /** Requests the lock, and resolves to false if another tab keeps it.
   * @param {LockOptions} options @returns {Promise<boolean>} */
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
