/** @param {string} selector @param {ParentNode} within */
export function one(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {string} selector */
export function dialog(selector) {
  return /** @type {HTMLDialogElement} */ (one(selector));
}

/** Opens a dialog, and resolves with the value that it is closed with. Escape gives none. @param {HTMLDialogElement} box */
export async function answerOf(box) {
  box.returnValue = "";
  box.showModal();
  await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
  return box.returnValue;
}

/** Makes a canvas that is drawn on off screen, and returns its context. @param {number} width @param {number} height */
export function scratch(width, height = width) {
  const context = element("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (context);
}

/** Makes an element. A child that is a string stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
