// Shows why the handheld has stopped.

import { dialog, one } from "./dom.js";

const box = dialog("#fault");

one("#restart").addEventListener("click", () => location.reload());
box.addEventListener("close", () => location.reload());

/** @param {unknown} error */
export function showFault(error) {
  const text = error instanceof Error ? error.message : String(error);
  const details = one("pre", box);
  if (details.textContent !== text) details.textContent = text;
  if (!box.open) box.showModal();
}
