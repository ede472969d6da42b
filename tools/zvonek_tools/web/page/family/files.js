// Makes the two files that hold a family on a handheld, on the page's or on a real one. docs/storage.md describes them.

import { downloadJson } from "../bundles.js";
import { bytesOf, crc32, storedFile } from "../bytes.js";
import { lettered, loadFont } from "./lettering.js";
import { photoOf } from "./photos.js";
import { portraits } from "./portrait.js";
import { littleEndian, spriteOf } from "./sprites.js";

const INDEX_BYTES = 256;

/** @returns {Promise<FamilyRules>} */
export async function familyRules() {
  await loadFont();
  return downloadJson("family/rules.json");
}

/** Returns the files by name, in the order in which to write them.
 * @param {Family} family @param {FamilyRules} rules @param {PanelNeeds} panel */
export async function filesFor(family, rules, panel) {
  /** @type {number[]} */
  let pictures = [];
  /** Appends a part to the pictures, and returns where it lies. @param {number[] | null} bytes */
  const add = (bytes) => {
    if (!bytes) return null;
    pictures = pictures.concat(bytes);
    return [pictures.length - bytes.length, bytes.length, crc32(Uint8Array.from(bytes))];
  };
  /** @param {string} text @param {keyof PanelNeeds["boxes"]} style */
  const addWords = (text, style) => {
    const picture = lettered(text, style, panel);
    return add(picture && spriteOf(picture));
  };

  const people = [];
  for (const person of family.people) {
    const { id, name, face, age } = person;
    const photo = add(await everySize(person, rules, panel));
    people.push({ id, name, face, age, photo, title: addWords(name, "title"), caption: addWords(name, "caption") });
  }
  const picture = addWords(family.greeting, "greeting");
  const greeting = picture && { text: family.greeting.trim(), picture };
  return { pictures: Uint8Array.from(pictures), family: storedFile({ panel: panel.size, people, greeting }) };
}

/** Returns a person's photo at every size that the panel needs, after an index of them.
 * @param {Person} person @param {FamilyRules} rules @param {PanelNeeds} panel */
async function everySize(person, { sliceRows }, { photos }) {
  const photo = await photoOf(person);
  if (!photo || !photos.length) return null;
  const sizes = photos.map(({ size }) => size);
  /** @type {Map<string, number[]>} */
  const sprites = new Map();
  for (const [index, portrait] of portraits(photo, sizes).entries()) {
    const { size, isSliced } = photos[index];
    if (!isSliced) sprites.set(`${person.face}@${size}`, spriteOf(portrait));
    for (let top = 0; isSliced && top < size; top += sliceRows) {
      sprites.set(`${person.face}.${top / sliceRows}@${size}`, spriteOf(portrait, top, sliceRows));
    }
  }
  const index = new Uint8Array(INDEX_BYTES);
  let start = INDEX_BYTES;
  for (const [number, [name, sprite]] of [...sprites].entries()) {
    index.set([...littleEndian(crc32(bytesOf(name)), 4), ...littleEndian(start, 4)], 8 * number);
    start += sprite.length;
  }
  return [...index, ...[...sprites.values()].flat()];
}
