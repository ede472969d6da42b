// The on-screen handheld's buttons, operated by touch, the mouse and the keyboard.

import { all, one } from "./dom.js";

// These keys are in the order of the buttons' places. A `code` is a physical key, whatever letter the layout gives it.
const SPREAD_KEYS = ["KeyQ", "KeyT", "KeyP", "Period", "KeyB", "KeyX"];
const MENU_KEYS = ["Digit0", "Numpad0", "Backspace"];
const ACTIVATING_KEYS = ["Space", "Enter"];
const TAP_MS = 80;

/** @typedef {{element: HTMLElement, gpio: number, keys: string[]}} Button */

export class Buttons {
  /** @type {Button[]} */
  #buttons = [];
  /** @type {Map<string, Button>} what each key or pointer holds down */
  #holders = new Map();
  #onEdge;

  /**
   * @param {Board} board
   * @param {string[]} colours
   * @param {(timeStamp: number, gpio: number, down: boolean) => void} onEdge
   */
  constructor(board, colours, onEdge) {
    this.#onEdge = onEdge;
    for (const [seat, gpio] of board.seats.entries()) {
      const place = board.places[seat];
      const element = addSeat(seat, place, colours[seat]);
      this.#add({ element, gpio, keys: [`Digit${seat + 1}`, `Numpad${seat + 1}`, SPREAD_KEYS[place]] });
    }
    one("#menu").hidden = board.menu === null;
    if (board.menu !== null) this.#add({ element: one("#menu"), gpio: board.menu, keys: MENU_KEYS });

    for (const { element, gpio } of this.#buttons) element.classList.toggle("built-in", board.builtIn.includes(gpio));

    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#letGo(event.code, event.timeStamp));
    addEventListener("pointerup", (event) => this.#letGo(holderOf(event), event.timeStamp));
    addEventListener("pointercancel", (event) => this.#letGo(holderOf(event), event.timeStamp));
    // WebKit can lose the end of one touch among several. The next touch event tells which fingers are still down.
    for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
      addEventListener(type, (event) => this.#keepFingers([...event.touches], event.timeStamp));
    }
    addEventListener("blur", () => this.releaseAll());
    for (const type of ["touchstart", "contextmenu", "dragstart", "gesturestart"]) {
      one("main").addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(labelKey), console.warn);
  }

  releaseAll() {
    for (const holder of this.#holders.keys()) this.#letGo(holder, performance.now());
  }

  /** @param {Button} button */
  #add(button) {
    this.#buttons.push(button);
    button.element.addEventListener("pointerdown", (event) => {
      // A primary touch is the only finger down, so any other touch that is still held has lost its release.
      if (event.pointerType === "touch" && event.isPrimary) this.#keepFingers([], event.timeStamp);
      if (event.button === 0) this.#take(holderOf(event), button, event.timeStamp);
    });
    button.element.addEventListener("click", (event) => {
      if (event.detail) return; // A pointer's click was counted at pointerdown. Other clicks come from assistive tools.
      this.#take("click", button, event.timeStamp);
      this.#letGo("click", event.timeStamp + TAP_MS);
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.metaKey) this.releaseAll(); // macOS reports no key releases while Command is down.
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const button = this.#buttons.find(
      ({ element, keys }) =>
        keys.includes(event.code) || (element === event.target && ACTIVATING_KEYS.includes(event.code)),
    );
    if (!button) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.target instanceof HTMLElement && !one("main").contains(event.target)) event.target.blur();
    labelKey(event.key, event.code);
    this.#take(event.code, button, event.timeStamp);
  }

  /** @param {Touch[]} touches @param {number} timeStamp */
  #keepFingers(touches, timeStamp) {
    for (const button of this.#buttons) {
      const touched = touches.some(({ target }) => target instanceof Node && button.element.contains(target));
      if (!touched) this.#liftFingers(button, timeStamp);
    }
  }

  /** @param {Button} button @param {number} timeStamp */
  #liftFingers(button, timeStamp) {
    for (const [holder, held] of this.#holders) {
      if (held === button && holder.startsWith("touch")) this.#letGo(holder, timeStamp);
    }
  }

  /** @param {string} holder @param {Button} button @param {number} timeStamp */
  #take(holder, button, timeStamp) {
    this.#letGo(holder, timeStamp); // This holder's previous release may have been lost.
    if (!this.#isDown(button)) this.#move(button, true, timeStamp);
    this.#holders.set(holder, button);
  }

  /** @param {string} holder @param {number} timeStamp */
  #letGo(holder, timeStamp) {
    const button = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (button && !this.#isDown(button)) this.#move(button, false, timeStamp);
  }

  /** @param {Button} button */
  #isDown(button) {
    return [...this.#holders.values()].includes(button);
  }

  /** @param {Button} button @param {boolean} down @param {number} timeStamp */
  #move(button, down, timeStamp) {
    button.element.classList.toggle("down", down);
    this.#onEdge(timeStamp, button.gpio, down);
  }
}

/** @param {PointerEvent} event */
const holderOf = (event) => `${event.pointerType} ${event.pointerId}`;

/** @param {number} seat @param {number} place @param {string} colour */
function addSeat(seat, place, colour) {
  const template = /** @type {HTMLTemplateElement} */ (one("#seat"));
  const element = /** @type {HTMLElement} */ (one("button", template.content).cloneNode(true));
  element.dataset.place = String(place);
  element.style.setProperty("--colour", colour);
  one("b", element).textContent = String(seat + 1);
  one(".unseen", element).dataset.text = `seat${seat + 1}`;
  const code = SPREAD_KEYS[place];
  one("kbd", element).dataset.code = code;
  template.before(element);
  labelKey(code === "Period" ? "." : code.slice(-1), code);
  return element;
}

/** Shows a key's letter on its button. If the browser does not expose the layout, the letter is learnt from typing.
 * @param {string} letter @param {string} code */
function labelKey(letter, code) {
  for (const cap of all(".seat kbd")) {
    if (cap.dataset.code === code && letter.length === 1) cap.textContent = letter.toUpperCase();
  }
}
