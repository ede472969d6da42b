// The form for one person, beside a picture of how the screen will show her.

import { element, one } from "../dom.js";
import { say } from "../language.js";
import { cropped } from "./cropper.js";
import { lettered } from "./lettering.js";
import { openPhoto, photoOf } from "./photos.js";
import { portraits } from "./portrait.js";
import { preview } from "./preview.js";
import { LONGEST_NAME } from "./record.js";
import { onFile, reportIn } from "./trouble.js";

const USUAL_SIZES = [28, 112]; // A photo can still be cropped for a screen that shows none.

/** What a card needs of the page.
 * @typedef {{family: Family, faces: string[], panel: PanelNeeds, changed(): void, remove(person: Person): void}} Editor */

export class Card {
  #person;
  #editor;

  /** @param {Person} person @param {Editor} editor */
  constructor(person, editor) {
    this.#person = person;
    this.#editor = editor;
    const template = /** @type {HTMLTemplateElement} */ (one("#person"));
    this.element = one("li", document.importNode(template.content, true));
    this.#offerName();
    this.#offerAges();
    this.#offerFaces();
    this.#offerPhoto();
    this.#part(".remove").onclick = () => editor.remove(person);
  }

  /** Brings the card up to date, after a change to anybody. */
  show() {
    const { face, name, photo } = this.#person;
    for (const button of this.element.querySelectorAll(".faces button")) {
      const { value } = /** @type {HTMLButtonElement} */ (button);
      button.ariaPressed = String(value === face);
      button.classList.toggle("taken", value !== face && Boolean(this.#ownerOf(value)));
    }
    this.#part(".drawn").setAttribute("src", `../art/${face}.svg`);
    this.#part(".no-photo").hidden = !photo;
    say(this.#part(".faces legend"), photo ? "spareFace" : "face");
    say(this.#part(".pick span"), photo ? "otherPhoto" : "photo");
    preview(this.#part(".name"), lettered(name, "title", this.#editor.panel));
  }

  async #showPhoto() {
    const photo = await photoOf(this.#person);
    const largest = this.#editor.panel.photos.at(-1);
    preview(this.#part(".photo"), photo && largest ? portraits(photo, [largest.size])[0] : null);
    this.#part(".drawn").hidden = Boolean(photo && largest);
    reportIn(this.#part(".trouble"), this.#person.photo && !photo ? "keptPhotoDamaged" : null);
  }

  #offerName() {
    const input = /** @type {HTMLInputElement} */ (this.#part("[type=text]"));
    Object.assign(input, { value: this.#person.name, maxLength: LONGEST_NAME });
    input.oninput = () => this.#change({ name: input.value });
  }

  #offerAges() {
    for (const input of this.#part(".ages").querySelectorAll("input")) {
      Object.assign(input, { name: `age-${this.#person.id}`, checked: Number(input.value) === this.#person.age });
      input.onchange = () => this.#change({ age: Number(input.value) });
    }
  }

  /** Picking somebody else's face swaps the two, so that a family of eight can still choose. */
  #offerFaces() {
    for (const face of this.#editor.faces) {
      const picture = element("img", { src: `../art/${face}.svg` });
      picture.dataset.label = face;
      const onclick = () => {
        Object.assign(this.#ownerOf(face) ?? {}, { face: this.#person.face });
        this.#change({ face });
      };
      this.#part(".faces").append(element("button", { type: "button", value: face, onclick }, picture));
    }
  }

  #offerPhoto() {
    const use = (/** @type {string | null} */ photo) => {
      this.#change({ photo });
      return this.#showPhoto();
    };
    onFile(this.#part("[type=file]"), this.#part(".trouble"), async (file) => {
      const sizes = this.#editor.panel.photos.map(({ size }) => size);
      const photo = await cropped(await openPhoto(file), sizes.length ? [sizes[0], Math.max(...sizes)] : USUAL_SIZES);
      if (photo) await use(photo);
    });
    this.#part(".no-photo").onclick = () => use(null);
    this.#showPhoto();
  }

  /** @param {Partial<Person>} changes */
  #change(changes) {
    Object.assign(this.#person, changes);
    this.#editor.changed();
  }

  /** @param {string} face */
  #ownerOf(face) {
    return this.#editor.family.people.find((person) => person.face === face);
  }

  /** @param {string} selector */
  #part(selector) {
    return one(selector, this.element);
  }
}
