import { chipTitle } from "./boards.js";

/** An error that the visitor can fix. Its message is a key of texts.js. */
export class Problem extends Error {
  /** @param {string} key @param {Values} values for the text's gaps @param {unknown} [cause] */
  constructor(key, values = {}, cause = undefined) {
    super(key, { cause });
    this.values = values;
  }
}

/** Blames the site if something does not load from it.
 * @template T @param {Promise<T>} loading */
export function fromTheSite(loading) {
  return loading.catch((error) => {
    throw new Problem("siteFailed", {}, error);
  });
}

/** @param {string} found @param {string} wanted */
export function checkChip(found, wanted) {
  if (found !== wanted) throw new Problem("wrongChip", { found: chipTitle(found), wanted: chipTitle(wanted) });
}
