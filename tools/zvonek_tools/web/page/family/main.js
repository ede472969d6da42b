// The page "Make it yours". Every change is kept in the browser at once, and none is sent anywhere.

import { wantedBoard } from "../boards.js";
import { siteIndex } from "../bundles.js";
import { answerOf, dialog, element, one } from "../dom.js";
import { learn, offerLanguages, say, translate } from "../language.js";
import { PREFIX } from "../store.js";
import { Card } from "./card.js";
import { familyRules } from "./files.js";
import { lettered } from "./lettering.js";
import { MOST_PHOTO_MB } from "./photos.js";
import { preview } from "./preview.js";
import {
  isEmpty,
  KEY,
  LONGEST_GREETING,
  MOST_PEOPLE,
  readFamily,
  recallFamily,
  rememberFamily,
  toJson,
} from "./record.js";
import { TEXTS } from "./texts.js";
import { onFile, reportIn } from "./trouble.js";

// Each new person is the first of these whose face is free. The first is the child who gets the present.
const NEWCOMERS = Object.entries({
  girl_pigtails: 2,
  mother: 0,
  father: 0,
  boy_cap: 1,
  grandmother: 0,
  grandfather: 0,
  girl_bow: 1,
  boy_spiky: 1,
});

const greeting = /** @type {HTMLTextAreaElement} */ (one("#greeting"));

class Editor {
  family = recallFamily();
  /** @type {Card[]} */
  #cards = [];

  /** @param {string[]} faces @param {PanelNeeds} panel */
  constructor(faces, panel) {
    this.faces = faces;
    this.panel = panel;
  }

  changed() {
    reportIn(one("#not-kept"), rememberFamily(this.family) ? null : "notKept");
    this.#show();
  }

  /** Builds the forms anew. @param {Family} family */
  open(family) {
    this.family = family;
    this.#cards = family.people.map((person) => new Card(person, this));
    one("#people").replaceChildren(...this.#cards.map((card) => card.element));
    greeting.value = family.greeting;
    translate();
    this.#show();
  }

  /** @param {Family} family */
  replaceBy(family) {
    this.open(family);
    this.changed();
  }

  add() {
    const { people } = this.family;
    const [[face, age]] = NEWCOMERS.filter(([each]) => !people.some((person) => person.face === each));
    const id = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2; // The chip holds 30 bits without allocating.
    this.replaceBy({ ...this.family, people: [...people, { id, name: "", face, age, photo: null }] });
    one("#people li:last-child [type=text]").focus();
  }

  /** @param {Person} person */
  async remove(person) {
    if ((person.name || person.photo) && !(await agreed("askRemove"))) return;
    this.replaceBy({ ...this.family, people: this.family.people.filter((other) => other !== person) });
  }

  #show() {
    for (const card of this.#cards) card.show();
    preview(one("#greeting-preview"), lettered(this.family.greeting, "greeting", this.panel));
    one("#add").hidden = this.family.people.length >= MOST_PEOPLE;
    for (const button of [one("#save"), one("#forget")]) button.hidden = isEmpty(this.family);
  }
}

/** @param {string} question */
async function agreed(question) {
  say(one("#question h2"), question);
  return (await answerOf(dialog("#question"))) === "yes";
}

/** @param {Family} family */
function saveToAFile(family) {
  const href = URL.createObjectURL(new Blob([toJson(family)], { type: "application/json" }));
  element("a", { href, download: TEXTS[document.documentElement.lang].fileName }).click();
}

async function open() {
  learn(TEXTS);
  say(one("#photo-limit"), "photoLimit", { limit: MOST_PHOTO_MB });
  translate();
  offerLanguages();
  const [site, rules] = await Promise.all([siteIndex(), familyRules()]);
  const panel = rules.panels[wantedBoard(site.boards).panel];
  const editor = new Editor(rules.faces, panel);
  one("#no-photos").hidden = panel.photos.length > 0;
  editor.open(editor.family);

  one("#add").onclick = () => editor.add();
  greeting.maxLength = LONGEST_GREETING;
  greeting.oninput = () => {
    editor.family.greeting = greeting.value;
    editor.changed();
  };
  one("#save").onclick = () => saveToAFile(editor.family);
  onFile(one("#open input"), one("#file-trouble"), async (file) => {
    const family = await readFamily(file, rules.faces);
    if (isEmpty(editor.family) || (await agreed("askOpen"))) editor.replaceBy(family);
  });
  one("#forget").onclick = async () => (await agreed("askForget")) && editor.replaceBy({ people: [], greeting: "" });
  // Without this, a second tab would write its older family over the newer one.
  addEventListener("storage", ({ key }) => key === PREFIX + KEY && editor.open(recallFamily()));
  addEventListener("pageshow", ({ persisted }) => persisted && editor.open(recallFamily()));
  one("main").inert = false;
}

open().catch((error) => {
  console.warn(error);
  reportIn(one("#notice"), "siteFailed");
});
