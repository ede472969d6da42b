// Joins the page's buttons, screen and speaker to the virtual board, and runs it while the players can see it.

import { Buttons } from "./buttons.js";
import { Claim } from "./claim.js";
import { all, one } from "./dom.js";
import { showFault } from "./fault.js";
import { Glass } from "./glass.js";
import { preferred } from "./language.js";
import { Machine } from "./machine.js";
import { Timebase } from "./timebase.js";

export class Handheld {
  #site;
  #board;
  #speaker;
  #glass;
  #buttons;
  #claim;
  /** @type {Machine | undefined} */
  #machine;
  /** @type {Timebase | undefined} This is set only while the power is on. */
  #timebase;
  #touched = false; // True once a button has been used since power-on.

  /** @param {SiteIndex} site @param {Board} board @param {import("./speaker.js").Speaker} speaker */
  constructor(site, board, speaker) {
    this.#site = site;
    this.#board = board;
    this.#speaker = speaker;
    const size = board.hardware.glass;
    one("#toy").style.setProperty("--aspect", String(size.width / size.height));
    this.#glass = new Glass(/** @type {HTMLCanvasElement} */ (one("canvas")), size);
    this.#buttons = new Buttons(board, site.colours, (...edge) => {
      this.#touched = true;
      this.#timebase?.edge(...edge);
    });
    this.#claim = new Claim(board, () => this.#takeUp().catch(showFault));
  }

  async switchOn() {
    this.#machine = await Machine.load(this.#site, this.#board, this.#claim);
    await this.#takeUp();
    const look = () => this.#guard(() => this.#runWhileSeen());
    document.addEventListener("visibilitychange", look);
    for (const box of all("dialog")) new MutationObserver(look).observe(box, { attributeFilter: ["open"] });
    const animate = (/** @type {number} */ time) => {
      this.#guard(() => this.#timebase?.frame(time));
      requestAnimationFrame(animate);
    };
    requestAnimationFrame(animate);
  }

  /** Restarts the handheld in the page's language, unless its settings already hold more than a preset language. */
  followLanguage() {
    if (!this.#timebase || !this.#presetLanguage()) return;
    this.#machine?.flash.keep();
    this.#guard(() => this.#restart());
  }

  /** Waits until no other tab runs this board, then powers it on with the files that the browser has stored. */
  async #takeUp() {
    this.#timebase = undefined;
    this.#speaker.hush();
    await this.#claim.take();
    this.#machine?.flash.restore();
    if (!this.#machine?.flash.hasSettings) this.#presetLanguage();
    this.#powerOn();
  }

  #presetLanguage() {
    const { firstSettings } = this.#site;
    return this.#machine?.flash.presetLanguage(firstSettings, preferred(Object.keys(firstSettings)));
  }

  #powerOn() {
    const machine = /** @type {Machine} */ (this.#machine);
    const toy = one("#toy");
    machine.powerOn();
    this.#touched = false;
    this.#timebase = new Timebase(
      machine,
      (news) => {
        this.#glass.show(machine.frame(), news);
        if (news.brightness) toy.setAttribute("aria-busy", "false");
      },
      (news, nowMs) => {
        this.#speaker.play(news.tones, nowMs);
        toy.classList.toggle("asleep", news.asleep);
      },
    );
    this.#runWhileSeen();
  }

  #restart() {
    this.#machine?.interrupt();
    this.#powerOn();
  }

  #runWhileSeen() {
    if (!document.hidden && !document.querySelector("dialog[open]")) return this.#timebase?.resume();
    this.#buttons.releaseAll();
    this.#timebase?.pause();
    this.#speaker.hush();
    // The players must not come back to the middle of a race. So a game that is under way is saved and the handheld
    // is restarted, which makes it wait at the pause screen.
    if (this.#timebase && this.#touched && this.#machine?.flash.holdsUnfinishedGame) this.#restart();
  }

  /** @param {() => void} work */
  #guard(work) {
    try {
      work();
    } catch (error) {
      this.#timebase = undefined;
      this.#speaker.hush();
      showFault(error);
    }
  }
}
