// The switches beside the toy.

import { dialog, one } from "./dom.js";
import { recall, remember } from "./store.js";

/** The address names the board, so a reload and a bookmark keep it. @param {Board[]} boards */
export function offerBoards(boards) {
  const wanted = new URLSearchParams(location.search).get("board");
  const chosen = boards.find(({ name }) => name === wanted) ?? boards[0];
  const list = /** @type {HTMLSelectElement} */ (one("#board"));
  for (const { name, title } of boards) {
    list.add(Object.assign(new Option(title, name, false, name === chosen.name), { lang: "en" }));
  }
  list.addEventListener("change", () => location.replace(`?${new URLSearchParams({ board: list.value })}`));
  return chosen;
}

/** @param {import("./speaker.js").Speaker} speaker */
export function offerMute(speaker) {
  const button = one("#sound");
  const set = (/** @type {boolean} */ on) => {
    button.setAttribute("aria-checked", String(on));
    speaker.mute(!on);
  };
  set(recall("sound") !== "false");
  button.addEventListener("click", () => {
    const on = button.getAttribute("aria-checked") !== "true";
    remember("sound", String(on));
    set(on);
  });
}

export function offerFullScreen() {
  const button = one("#full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}

/** @param {() => void} onToggle */
export function offerGuide(onToggle) {
  const guide = dialog("#guide");
  one("#help").addEventListener("click", () => {
    guide.showModal();
    guide.scrollTop = 0; // the focus goes to its last line
    onToggle();
  });
  one("#close").addEventListener("click", () => guide.close());
  guide.addEventListener("close", onToggle);
}
