// The family as the browser keeps it, and as a file that the page opens again. docs/family.md has the format.

import { Problem } from "../problem.js";
import { recall, remember } from "../store.js";

export const KEY = "family";
export const MOST_PEOPLE = 8;
export const LONGEST_NAME = 24;
export const LONGEST_GREETING = 80;

const VERSION = 1;
const MOST_FILE_MB = 2;
const AGES = [0, 1, 2];

/** @param {Family} family */
export const isEmpty = (family) => !family.people.length && !family.greeting.trim();

/** @param {Family} family */
export const toJson = (family) => JSON.stringify({ zvonek_family: VERSION, ...family }, null, 1);

/** @returns {Family} */
export function recallFamily() {
  const kept = recall(KEY);
  try {
    if (kept) return fromJson(kept);
  } catch {
    remember(`${KEY} unreadable`, kept ?? ""); // Unreadable data is set aside, as the firmware does.
  }
  return { people: [], greeting: "" };
}

/** Returns false if the browser has refused to keep it. @param {Family} family */
export function rememberFamily(family) {
  remember(KEY, toJson(family));
  return recall(KEY) === toJson(family);
}

/** @param {File} file @param {string[]} faces those that the firmware has */
export async function readFamily(file, faces) {
  const { name } = file;
  if (file.size > MOST_FILE_MB * 1e6) throw new Problem("fileTooLarge", { name, limit: MOST_FILE_MB });
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => Promise.reject(new Problem("notText", { name })));
  const family = fromJson(text, name);
  const stranger = family.people.findIndex(({ face }) => !faces.includes(face));
  if (stranger >= 0) throw new Problem("badFace", { name, number: stranger + 1 });
  return family;
}

/** @param {string} text @param {string} name the file's, for a refusal @returns {Family} */
function fromJson(text, name = "") {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Problem(text.includes("zvonek_family") ? "fileDamaged" : "notAFamily", { name });
  }
  if (typeof data?.zvonek_family !== "number") throw new Problem("notAFamily", { name });
  if (data.zvonek_family !== VERSION) throw new Problem("fileTooNew", { name });
  const { people, greeting = "" } = data;
  if (!Array.isArray(people) || typeof greeting !== "string") throw new Problem("fileDamaged", { name });
  if (people.length > MOST_PEOPLE) throw new Problem("tooManyPeople", { name, limit: MOST_PEOPLE });
  if (greeting.length > LONGEST_GREETING) throw new Problem("greetingTooLong", { name, limit: LONGEST_GREETING });
  for (const [index, person] of people.entries()) {
    const fault = faultOf(person, people.slice(0, index));
    if (fault) throw new Problem(fault, { name, number: index + 1, limit: LONGEST_NAME });
  }
  return { people: people.map((person) => ({ ...person, photo: person.photo ?? null })), greeting };
}

/** Returns the key of the text that says what is wrong, if anything is. @param {any} person @param {Person[]} before */
function faultOf(person, before) {
  if (typeof person?.name !== "string" || person.name.length > LONGEST_NAME) return "badName";
  if (typeof person.face !== "string" || before.some(({ face }) => face === person.face)) return "badFace";
  if (!AGES.includes(person.age)) return "badAge";
  const hasId = Number.isInteger(person.id) && !before.some(({ id }) => id === person.id);
  return hasId && typeof (person.photo ?? "") === "string" ? null : "badPerson";
}
