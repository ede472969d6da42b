// Shows why the handheld has stopped, or cannot start.

import { Unreachable } from "./bundles.js";
import { dialog, one } from "./dom.js";
import { say } from "./language.js";
import { queryFor } from "./links.js";
import { recall, remember } from "./store.js";

const box = dialog("#fault");

one("#restart").addEventListener("click", () => location.reload());
box.addEventListener("close", () => location.reload());

/** Lets a visitor leave a board that fails, for the last one that ran here or else the first.
 * @param {Board[]} boards @param {Board} chosen */
export function offerWayBack(boards, chosen) {
  const last = boards.find(({ name }) => name === recall("last board"));
  const other = [last, boards[0]].find((board) => board && board !== chosen);
  if (other) Object.assign(one("#way-back"), { href: queryFor(other), hidden: false });
}

/** @param {Board} board */
export const noteThatItRuns = (board) => remember("last board", board.name);

/** @param {unknown} error */
export function showFault(error) {
  const kind = error instanceof Unreachable ? "offline" : "fault";
  say(one("h2", box), kind);
  say(one("p", box), `${kind}Note`);
  const text = error instanceof Error ? error.message : String(error);
  const details = one("pre", box);
  if (details.textContent !== text) details.textContent = text;
  if (!box.open) box.showModal();
}
