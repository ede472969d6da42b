// Shows an installation's progress, and asks its questions.

import { dialog, one } from "../dom.js";
import { say } from "../language.js";
import { Problem } from "./problem.js";

const bar = /** @type {HTMLProgressElement} */ (one("progress"));

/** Resolves with the value that the dialog is closed with; Escape gives none. @param {HTMLDialogElement} box */
function answerOf(box) {
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue), { once: true }));
}

/** @type {Visitor} */
export const visitor = {
  step(name) {
    say(one("#step"), name);
    bar.removeAttribute("value");
    return (share) => {
      bar.value = share;
    };
  },

  async ask(question, yes, values) {
    say(one("#question p"), question, values);
    say(one("#question [value=yes]"), yes);
    return (await answerOf(dialog("#question"))) === "yes";
  },

  async confirm(question, yes, values) {
    if (!(await this.ask(question, yes, values))) throw new Problem("declined");
  },

  async pickPort(question) {
    if (question && !(await this.ask(question, "choosePort"))) return null;
    this.step("picking");
    return navigator.serial.requestPort().catch((error) => {
      if (error.name === "NotFoundError") return null;
      throw new Problem("forbidden", {}, error);
    });
  },

  async pickImage(url, refusal) {
    const box = dialog("#image");
    const picker = /** @type {HTMLInputElement} */ (one("input", box));
    Object.assign(one("a", box), { href: url, textContent: url.split("/").at(-1) });
    one(".trouble", box).hidden = !refusal;
    if (refusal) say(one(".trouble", box), refusal.message, refusal.values);
    picker.value = "";
    picker.onchange = () => box.close("picked");
    const file = (await answerOf(box)) === "picked" && picker.files?.[0];
    if (!file) throw new Problem("declined");
    return file;
  },
};
