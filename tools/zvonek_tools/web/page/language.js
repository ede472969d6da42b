// Puts the page into Czech or English.

import { all, one } from "./dom.js";
import { recall, remember } from "./store.js";
import { BOARD_TITLES, TEXTS } from "./texts.js";

const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());

/** The visitor's most preferred of the offered languages. Slovak falls back to Czech. @param {string[]} offered */
export function preferred(offered) {
  return wishes.flatMap((wish) => (wish === "sk" ? [wish, "cs"] : wish)).find((wish) => offered.includes(wish)) ?? "en";
}

let language = preferred(Object.keys(TEXTS));

/** Adds another page's own texts. @param {typeof TEXTS} more */
export function learn(more) {
  for (const [tag, texts] of Object.entries(more)) Object.assign(TEXTS[tag], texts);
}

/** Gives an element a text that follows the page's language.
 * @param {HTMLElement} element @param {string} key @param {Values} values */
export function say(element, key, values = {}) {
  Object.assign(element.dataset, { text: key, values: JSON.stringify(values) });
  fill(element);
}

/** @param {HTMLElement} element */
function fill(element) {
  const values = JSON.parse(element.dataset.values ?? "{}");
  values.title = BOARD_TITLES[language]?.get(values.title) ?? values.title;
  element.textContent = TEXTS[language][element.dataset.text ?? ""].replace(/{(\w+)}/g, (_, gap) => values[gap]);
}

export function translate() {
  document.documentElement.lang = language;
  const texts = TEXTS[language];
  for (const element of all("[data-text]")) fill(element);
  for (const element of all("[data-label]")) {
    element.title = texts[element.dataset.label ?? ""];
    element.setAttribute(element instanceof HTMLImageElement ? "alt" : "aria-label", element.title);
  }
  for (const link of all("[data-link]")) {
    link.setAttribute("href", new URL(texts[link.dataset.link ?? ""], import.meta.url).href);
  }
}

one("#language").addEventListener("click", () => {
  const languages = Object.keys(TEXTS);
  language = languages[(languages.indexOf(language) + 1) % languages.length];
  wishes.unshift(language);
  remember("language", language);
  translate();
});
