// Says why a picked file was refused, beside the button that picked it.

import { say } from "../language.js";
import { Problem } from "../problem.js";

/** @param {HTMLElement} notice @param {string | null} key null hides the notice @param {Values} [values] */
export function reportIn(notice, key, values) {
  notice.hidden = !key;
  if (key) say(notice, key, values);
}

/** @param {HTMLElement} picker @param {HTMLElement} notice @param {(file: File) => Promise<void>} use */
export function onFile(picker, notice, use) {
  const input = /** @type {HTMLInputElement} */ (picker);
  input.onchange = async () => {
    const [file] = input.files ?? [];
    input.value = ""; // Otherwise picking the same file again would be no change.
    reportIn(notice, null);
    try {
      if (file) await use(file);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      reportIn(notice, error.message, error.values);
    }
  };
}
