// Puts the page into Czech or English. The handheld has its own setting, as a real one does.

import { all, one } from "./dom.js";
import { recall, remember } from "./store.js";
import { TEXTS } from "./texts.js";

const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2).replace("sk", "cs"));
let language = wishes.find((wish) => wish in TEXTS) ?? "en";

export function translate() {
  document.documentElement.lang = language;
  const texts = TEXTS[language];
  for (const element of all("[data-text]")) element.textContent = texts[element.dataset.text ?? ""];
  for (const element of all("[data-label]")) {
    element.title = texts[element.dataset.label ?? ""];
    element.setAttribute("aria-label", element.title);
  }
}

one("#language").addEventListener("click", () => {
  const languages = Object.keys(TEXTS);
  language = languages[(languages.indexOf(language) + 1) % languages.length];
  remember("language", language);
  translate();
});
