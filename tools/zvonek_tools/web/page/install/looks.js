// Draws one way in which a device's screen may look, with the buttons round it to show which way up it lies.

import { element } from "../dom.js";
import { wordsIn } from "../language.js";

/** @param {Look} look @param {Board} board @param {string[]} colours of the seats */
export function lookCard({ name, matrix = [1, 0, 0, 1], inverted, swapped }, board, colours) {
  const picture = element("img", { alt: "", src: `cures/${encodeURIComponent(board.name)}.png` });
  picture.style.transform = `matrix(${matrix}, 0, 0)`;
  picture.style.filter = `${swapped ? "url(#red-for-blue)" : ""} ${inverted ? "invert(1)" : ""}`;
  const buttons = board.places.map((place, seat) => {
    const button = element("i", {}, String(seat + 1));
    button.style.gridArea = `p${place}`;
    button.style.background = colours[seat];
    return button;
  });
  const screen = element("span", { className: `screen ${name}` }, picture);
  const device = element("span", { className: "device", ariaHidden: "true" }, screen, ...buttons);
  return element("button", { value: name }, device, wordsIn("b", name));
}
