// Shows an installation's progress, and asks its questions.

import { answerOf, dialog, one } from "../dom.js";
import { say } from "../language.js";
import { Problem } from "../problem.js";
import { lookCard } from "./looks.js";

// The visitor is told of these four stages, each with its steps. An update passes over the second.
const STAGES = [
  ["picking", "looking", "calling"],
  ["fetching", "rescuing", "erasing", "writing", "starting"],
  ["puttingBack", "copying", "copyingFamily", "showing"],
  ["restarting"],
];

const bar = /** @type {HTMLProgressElement} */ (one("progress"));

/** @implements {Visitor} */
export class PageVisitor {
  #stage = 0;
  /** @type {SerialPort | null} */
  #port = null;

  /** @param {SerialPort | null} port */
  watch(port) {
    this.#port = port;
  }

  /** @param {string} name */
  step(name) {
    const stage = 1 + STAGES.findIndex((steps) => steps.includes(name));
    this.#stage = Math.max(this.#stage, stage);
    say(one("#stage"), "stage", { number: this.#stage, count: STAGES.length });
    say(one("#step"), name);
    bar.removeAttribute("value");
    return (/** @type {number} */ share) => {
      bar.value = share;
    };
  }

  /** @param {Identity} found */
  showVersion({ version, board, mayHaveGames }) {
    const key = version ? "version" : board || mayHaveGames ? "versionOld" : "versionNone";
    say(one("#device-version"), key, { version });
  }

  /** @param {string} question @param {string} yes @param {Values} [values] */
  async ask(question, yes, values) {
    say(one("#question p"), question, values);
    say(one("#question [value=yes]"), yes);
    return (await this.#answerOf(dialog("#question"))) === "yes";
  }

  /** @param {string} question @param {string} yes @param {Values} [values] */
  async confirm(question, yes, values) {
    if (!(await this.ask(question, yes, values))) throw new Problem("declined");
  }

  /** @param {string} [question] */
  async pickPort(question) {
    this.watch(null); // The port that was in use is meant to vanish now.
    if (question && !(await this.ask(question, "choosePort"))) return null;
    this.step("picking");
    return navigator.serial.requestPort().catch((error) => {
      if (error.name === "NotFoundError") return null;
      throw new Problem("forbidden", {}, error);
    });
  }

  /** @param {string} url @param {Problem} [refusal] */
  async pickImage(url, refusal) {
    const box = dialog("#image");
    const picker = /** @type {HTMLInputElement} */ (one("input", box));
    Object.assign(one("a", box), { href: url, textContent: url.split("/").at(-1) });
    one(".trouble", box).hidden = !refusal;
    if (refusal) say(one(".trouble", box), refusal.message, refusal.values);
    picker.value = "";
    picker.onchange = () => box.close("picked");
    const file = (await this.#answerOf(box)) === "picked" && picker.files?.[0];
    if (!file) throw new Problem("declined");
    return file;
  }

  /** @param {string} question @param {Look[]} looks @param {Board} board @param {string[]} colours */
  async pickLook(question, looks, board, colours) {
    const box = dialog("#looks");
    say(one("h2", box), question);
    say(one("p", box), `${question}Note`);
    one(".boards", box).replaceChildren(...looks.map((look) => lookCard(look, board, colours)));
    const answer = await this.#answerOf(box);
    return looks.find(({ name }) => name === answer) ?? null;
  }

  /** Resolves with the value that the dialog is closed with; Escape gives none. A pulled cable closes it too.
   * @param {HTMLDialogElement} box */
  async #answerOf(box) {
    if (this.#port?.connected === false) throw new Problem("unplugged");
    const answered = new AbortController();
    this.#port?.addEventListener("disconnect", () => box.close("unplugged"), { signal: answered.signal });
    await answerOf(box);
    answered.abort();
    if (box.returnValue === "unplugged") throw new Problem("unplugged");
    return box.returnValue;
  }
}
