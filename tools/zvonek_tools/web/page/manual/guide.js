// Starts a step of the building guide, and shows its blocks for the chosen board.

import { siteIndex } from "../bundles.js";
import { all, element, one } from "../dom.js";
import { rememberLanguage, translate, wordsIn } from "../language.js";
import { offerBoardBar, showSteps } from "../steps.js";
import { offerEnlarging } from "./enlarge.js";

/** @param {Board} board */
function showBlocks(board) {
  for (const block of all("[data-board]")) block.hidden = block.dataset.board !== board.name;
}

/** Checks that the file exists first, because a browser would say only that the download failed.
 * @param {MouseEvent} event */
async function startDownload(event) {
  event.preventDefault();
  const link = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const answer = await fetch(link.href, { method: "HEAD" }).catch(() => null);
  document.querySelector("#no-download")?.remove();
  if (answer?.ok) return element("a", { href: link.href, download: "" }).click();
  const trouble = wordsIn("p", answer ? "noCase" : "siteFailed");
  link.after(Object.assign(trouble, { id: "no-download", className: "trouble", role: "alert" }));
}

rememberLanguage(document.documentElement.lang);
showSteps();
translate();
offerEnlarging();
for (const link of all("a[download]")) link.addEventListener("click", startDownload);
siteIndex().then(
  (site) => showBlocks(offerBoardBar(site.boards, showBlocks)),
  () => one("main").prepend(Object.assign(wordsIn("p", "siteFailed"), { className: "trouble" })),
);
