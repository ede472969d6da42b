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
