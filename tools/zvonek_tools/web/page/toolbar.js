// The toolbar beside the handheld, and the dialogs that it opens.

import { boardCards } from "./boards.js";
import { dialog, one } from "./dom.js";
import { say } from "./language.js";
import { keepBoardInLinks, queryFor } from "./links.js";
import { recall, remember } from "./store.js";

const POINTING_MS = 2500;

// A clicked toolbar button must not take the focus, or the players' Space and Enter would activate it again.
one("#tools").addEventListener("mousedown", (event) => event.preventDefault());

/** @param {string} opener @param {string} selector */
function offerDialog(opener, selector) {
  const box = dialog(selector);
  one(opener).addEventListener("click", () => box.showModal());
  one(".action", box).addEventListener("click", () => box.close());
  return box;
}

export function offerGuide() {
  offerDialog("#help", "#guide");
}

/** @param {Board[]} boards @param {Board} chosen */
export function offerBoards(boards, chosen) {
  const box = offerDialog("#board", "#chooser");
  boardCards(one(".boards"), boards, chosen, (board) =>
    board === chosen ? box.close() : location.replace(queryFor(board)),
  );
  box.addEventListener("close", () => {
    if (!one("#notice").hidden) history.replaceState(null, "", queryFor(chosen));
    one("#notice").hidden = true;
    keepBoardInLinks();
  });
  if (!one("#notice").hidden) box.showModal();

  say(one("#board-title"), chosen.isDefault ? "advised" : "boardTitle", { title: chosen.title });
  one("footer").classList.toggle("advised", chosen.isDefault);
  one("#legend").hidden = !chosen.builtIn.length;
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

/** A page cannot know its screen's physical size, so these are typical densities of phones, tablets and monitors. */
function pixelsPerInch() {
  if (!matchMedia("(pointer: coarse)").matches) return 110;
  return Math.min(screen.width, screen.height) < 600 ? 155 : 132;
}

/** @param {Board} board */
export function offerRealSize({ diagonal, hardware: { glass } }) {
  const [toy, button] = [one("#toy"), one("#real-size")];
  const inches = (diagonal * glass.width) / Math.hypot(glass.width, glass.height);
  toy.style.setProperty("--real-width", `${inches * pixelsPerInch()}px`);
  button.addEventListener("click", () =>
    button.setAttribute("aria-pressed", String(toy.classList.toggle("real-size"))),
  );
}

/** A click on the screen shows where to press. */
export function offerPointer() {
  const toy = one("#toy");
  const stop = () => toy.classList.remove("pointing");
  let timer = 0;
  addEventListener("keydown", stop);
  addEventListener("pointerdown", stop, { capture: true });
  one(".window").addEventListener("pointerdown", () => {
    // While the handheld sleeps, the page already points to the buttons.
    toy.classList.toggle("pointing", !toy.classList.contains("asleep"));
    clearTimeout(timer);
    timer = setTimeout(stop, POINTING_MS);
  });
}
