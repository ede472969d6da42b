// What each step of building has round its own content: the list of steps, the chosen board, and the way onward.

import { boardCards, likenessOf, wantedBoard } from "./boards.js";
import { element, one } from "./dom.js";
import { translate, wordsIn } from "./language.js";
import { queryFor } from "./links.js";

const STEPS = ["play", "buy", "print", "wire", "install", "close"];

/** Makes a link whose address and words follow the page's language.
 * @param {string} page @param {string} words */
function link(page, words) {
  const made = wordsIn("a", words);
  made.dataset.link = page;
  return made;
}

/** Adds the list of steps to the header, and the link to the next step to the end of the page. */
export function showSteps() {
  const at = STEPS.indexOf(document.body.dataset.step ?? "");
  const links = STEPS.map((step) => link(`${step}Page`, `${step}Step`));
  links[at].ariaCurrent = "step";
  const list = element("nav", { id: "steps" }, ...links);
  list.dataset.label = "steps";
  one("header").append(list);

  const next = STEPS[at + 1] ?? "rules";
  const onward = Object.assign(link(`${next}Page`, `${next}Next`), { id: "next", className: "action" });
  document.body.append(element("footer", { className: "onward" }, onward));
}

/** Shows the chosen board in the header, with the others behind "another board". Returns the chosen one.
 * @param {Board[]} boards @param {(board: Board) => void} onPick */
export function offerBoardBar(boards, onPick) {
  const summary = element("summary");
  const notice = element("p", { id: "notice", className: "trouble", role: "alert", hidden: true });
  const cards = element("fieldset", { id: "boards", className: "boards" });
  const bar = element("details", { id: "board-bar", className: "sheet" }, summary, notice, cards);
  cards.dataset.label = "board";
  one("header").append(bar);

  const chosen = wantedBoard(boards);
  bar.open = !notice.hidden;
  showInBoardBar(chosen);
  boardCards(cards, boards, chosen, (board) => {
    history.replaceState(null, "", queryFor(board));
    notice.hidden = true;
    bar.open = false;
    showInBoardBar(board);
    onPick(board);
  });
  return chosen;
}

/** @param {Board} board */
export function showInBoardBar(board) {
  one("#board-bar summary").replaceChildren(...likenessOf(board), wordsIn("u", "board"));
  translate();
}
