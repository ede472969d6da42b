// The board chooser, which the front page and the steps of building share.

import { element, one } from "./dom.js";
import { say, wordsIn } from "./language.js";
import { boardInAddress } from "./links.js";

/** Formats a chip's name as people write it: "esp32s3" becomes "ESP32-S3". @param {string} chip */
export function chipTitle(chip) {
  return chip.toUpperCase().replace(/^ESP32(?=.)/, "ESP32-");
}

/** The board that the address names, if the site has it. @param {Board[]} boards */
export function namedBoard(boards) {
  const wanted = boardInAddress();
  return [wanted, wanted?.trim().toLowerCase()].flatMap((name) => boards.filter((each) => each.name === name)).at(0);
}

/** The board that the address names, or else the first. An unknown name is reported in `#notice`.
 * @param {Board[]} boards */
export function wantedBoard(boards) {
  const [name, found] = [boardInAddress(), namedBoard(boards)];
  if (name && !found) {
    say(one("#notice"), "unknownBoard", { name });
    one("#notice").hidden = false;
  }
  return found ?? boards[0];
}

/** A board's picture and name. The advised one is shown as the finished ladybird. @param {Board} board */
export function likenessOf(board) {
  const picture = board.isDefault ? "ladybird.png" : `portraits/${encodeURIComponent(board.name)}.svg`;
  const image = element("img", { loading: "lazy", alt: "", src: new URL(picture, import.meta.url).href });
  const title = { title: board.title };
  if (board.isDefault) return [image, wordsIn("b", "advised"), wordsIn("small", "boardTitle", title)];
  const note = wordsIn("small", board.playsUnwired ? "unwired" : "wired", { chip: chipTitle(board.chip) });
  return [image, wordsIn("b", "boardTitle", title), note];
}

/** @param {HTMLElement} list @param {Board[]} boards @param {Board} chosen @param {(board: Board) => void} onPick */
export function boardCards(list, boards, chosen, onPick) {
  const cards = boards.map((board) => element("button", { type: "button", value: board.name }, ...likenessOf(board)));
  const mark = (/** @type {Board} */ board) => {
    for (const [index, card] of cards.entries()) card.setAttribute("aria-pressed", String(boards[index] === board));
  };
  for (const [index, card] of cards.entries()) {
    card.addEventListener("click", () => {
      mark(boards[index]);
      onPick(boards[index]);
    });
  }
  mark(chosen);
  list.replaceChildren(...cards);
}
