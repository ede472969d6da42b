// The board chooser, which the front page and the installer share.

import { one } from "./dom.js";
import { say } from "./language.js";

/** Formats a chip's name as people write it: "esp32s3" becomes "ESP32-S3". @param {string} chip */
export function chipTitle(chip) {
  return chip.toUpperCase().replace(/^ESP32(?=.)/, "ESP32-");
}

/** The board that the URL names, so that a reload or a bookmark keeps it. An unknown name is reported in `#notice`.
 * @param {Board[]} boards */
export function wantedBoard(boards) {
  const wanted = new URLSearchParams(location.search).get("board");
  const found = [wanted, wanted?.trim().toLowerCase()].flatMap((name) => boards.filter((each) => each.name === name));
  if (wanted && !found.length) {
    say(one("#notice"), "unknownBoard", { name: wanted });
    one("#notice").hidden = false;
  }
  return found[0] ?? boards[0];
}

/** @param {Board} board */
export const queryFor = (board) => `?${new URLSearchParams({ board: board.name })}`;

/** @param {HTMLElement} list @param {Board[]} boards @param {Board} chosen @param {(board: Board) => void} onPick */
export function boardCards(list, boards, chosen, onPick) {
  const cards = boards.map(cardOf);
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

/** @param {Board} board */
function cardOf(board) {
  const card = Object.assign(document.createElement("button"), { type: "button", value: board.name });
  const src = new URL(`portraits/${encodeURIComponent(board.name)}.svg`, import.meta.url).href;
  const title = document.createElement("b");
  const note = document.createElement("small");
  say(title, "boardTitle", { title: board.title });
  say(note, board.playsUnwired ? "unwired" : "wired", { chip: chipTitle(board.chip) });
  card.append(Object.assign(document.createElement("img"), { loading: "lazy", alt: "", src }), title, note);
  return card;
}
