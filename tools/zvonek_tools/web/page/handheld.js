// Joins the page's buttons, screen and speaker to the virtual board, and runs it while the players can see it.

import { Buttons } from "./buttons.js";
import { Claim } from "./claim.js";
import { all, one } from "./dom.js";
import { isEmpty, KEY, recallFamily } from "./family/record.js";
import { showFault } from "./fault.js";
import { Glass } from "./glass.js";
import { preferred } from "./language.js";
import { Machine } from "./machine.js";
import { recall } from "./store.js";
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
  /** @type {string | null} The handheld was switched on with the family that the browser kept as this text. */
  #family = null;

  /** @param {SiteIndex} site @param {Board} board @param {import("./speaker.js").Speaker} speaker */
  constructor(site, board, speaker) {
    this.#site = site;
    this.#board = board;
    this.#speaker = speaker;
    const size = board.hardware.glass;
    one("#toy").style.setProperty("--aspect", String(size.width / size.height));
    this.#glass = new Glass(/** @type {HTMLCanvasElement} */ (one("canvas")), size);
    const takeUp = () => this.#takeUp().catch(showFault);
    this.#buttons = new Buttons(board, site.colours, (timeStamp, gpio, down) => {
      this.#touched = true;
      this.#timebase?.edge(timeStamp, gpio, down);
      if (!down && one("#toy").classList.contains("elsewhere")) takeUp();
    });
    this.#claim = new Claim(board, () => this.#guard(() => this.#switchOff()), takeUp);
  }

  async switchOn() {
    this.#machine = await Machine.load(this.#site, this.#board, this.#claim);
    await this.#takeUp();
    const look = () => this.#guard(() => this.#runWhileSeen());
    document.addEventListener("visibilitychange", look);
    for (const type of ["visibilitychange", "pageshow", "focus"]) {
      addEventListener(type, () => this.#followFamily().catch(showFault), { capture: true });
    }
    for (const box of all("dialog")) new MutationObserver(look).observe(box, { attributeFilter: ["open"] });
    const animate = (/** @type {number} */ time) => {
      this.#guard(() => this.#timebase?.frame(time));
      requestAnimationFrame(animate);
    };
    requestAnimationFrame(animate);
  }

  /** Puts the handheld into the page's language. A game pauses for that, as it does for the toolbar's dialogs. */
  followLanguage() {
    if (!this.#timebase) return;
    this.#machine?.chooseLanguage(this.#language);
    this.#guard(() => this.#pauseTheGame());
  }

  get #language() {
    return preferred(Object.keys(this.#site.firstSettings));
  }

  /** Starts the board, unless the visitor leaves it to another tab. */
  async #takeUp() {
    const toy = one("#toy");
    this.#timebase = undefined;
    this.#speaker.hush();
    toy.classList.remove("elsewhere");
    if (!(await this.#claim.take())) return toy.classList.add("elsewhere");
    await this.#start();
  }

  /** Powers the board on with the files and the family that the browser has stored. */
  async #start() {
    const familyFiles = await this.#familyFiles();
    this.#machine?.flash.restore();
    this.#machine?.flash.addFamily(familyFiles);
    this.#machine?.flash.presetSettings(this.#site.firstSettings[this.#language]);
    this.#powerOn();
  }

  /** Restarts the handheld if the visitor has changed the family meanwhile, in another tab or on the page before. */
  async #followFamily() {
    if (document.hidden || !this.#timebase || recall(KEY) === this.#family) return;
    this.#switchOff();
    await this.#start();
  }

  async #familyFiles() {
    this.#family = recall(KEY);
    const family = recallFamily();
    if (isEmpty(family)) return {};
    const { familyRules, filesFor } = await import("./family/files.js");
    const rules = await familyRules();
    return filesFor(family, rules, rules.panels[this.#board.panel]);
  }

  /** Stops the firmware, which saves its game with the turn that is under way. */
  #switchOff() {
    this.#timebase?.pause();
    if (this.#timebase) this.#machine?.interrupt();
    this.#timebase = undefined;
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

  /** Saves a game that is under way and restarts the handheld, which makes it wait at the pause screen. */
  #pauseTheGame() {
    if (!this.#timebase || !this.#touched || !this.#machine?.flash.holdsUnfinishedGame) return;
    this.#switchOff();
    this.#powerOn();
  }

  #runWhileSeen() {
    if (!document.hidden && !document.querySelector("dialog[open]")) return this.#timebase?.resume();
    this.#buttons.releaseAll();
    this.#timebase?.pause();
    this.#speaker.hush();
    this.#pauseTheGame(); // The players must not come back to the middle of a race.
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
