// Puts the page into Czech or English.

import { all, one } from "./dom.js";
import { keepBoardInLinks } from "./links.js";
import { recall, remember } from "./store.js";
import { TEXTS } from "./texts.js";

const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());

/** The visitor's most preferred of the offered languages. Slovak falls back to Czech. @param {string[]} offered */
export function preferred(offered) {
  return wishes.flatMap((wish) => (wish === "sk" ? [wish, "cs"] : wish)).find((wish) => offered.includes(wish)) ?? "en";
}

let language = preferred(Object.keys(TEXTS));

/** Makes this the language of the whole site. @param {string} tag */
export function rememberLanguage(tag) {
  language = tag;
  wishes.unshift(tag);
  remember("language", tag);
}

/** Makes the language button switch the page's language in place. @param {() => void} onChange */
export function offerLanguages(onChange = () => {}) {
  one("#language").addEventListener("click", () => {
    const languages = Object.keys(TEXTS);
    rememberLanguage(languages[(languages.indexOf(language) + 1) % languages.length]);
    translate();
    onChange();
  });
}

/** Adds another page's own texts. @param {typeof TEXTS} more */
export function learn(more) {
  for (const [tag, texts] of Object.entries(more)) Object.assign(TEXTS[tag], texts);
}

/** Gives an element a text that follows the page's language.
 * @param {HTMLElement} target @param {string} key @param {Values} values */
export function say(target, key, values = {}) {
  Object.assign(target.dataset, { text: key, values: JSON.stringify(values) });
  fill(target);
}

/** Makes an element with such a text.
 * @param {string} tag @param {string} key @param {Values} [values] */
export function wordsIn(tag, key, values) {
  const made = document.createElement(tag);
  say(made, key, values);
  return made;
}

/** @param {HTMLElement} target */
function fill(target) {
  const values = JSON.parse(target.dataset.values ?? "{}");
  const text = TEXTS[language][target.dataset.text ?? ""];
  target.textContent = text.replace(/{(\w+)}/g, (_, gap) => values[gap][language] ?? values[gap]);
}

export function translate() {
  document.documentElement.lang = language;
  const texts = TEXTS[language];
  for (const target of all("[data-text]")) fill(target);
  for (const target of all("[data-label]")) {
    target.title = texts[target.dataset.label ?? ""];
    target.setAttribute(target instanceof HTMLImageElement ? "alt" : "aria-label", target.title);
  }
  for (const link of all("[data-link]")) {
    link.setAttribute("href", new URL(texts[link.dataset.link ?? ""], import.meta.url).href);
  }
  keepBoardInLinks();
}
