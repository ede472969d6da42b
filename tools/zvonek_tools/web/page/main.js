// Joins the buttons, the glass and the speaker to the virtual board. The games are all in the firmware.

import { Buttons } from "./buttons.js";
import { one } from "./dom.js";
import { showFault } from "./fault.js";
import { Glass } from "./glass.js";
import { translate } from "./language.js";
import { download, Machine } from "./machine.js";
import { Pace } from "./pace.js";
import { Speaker } from "./speaker.js";
import { offerBoards, offerFullScreen, offerGuide, offerMute } from "./toolbar.js";

async function switchOn() {
  const toy = one("#toy");
  const speaker = new Speaker();
  one(".unserved").remove();
  translate();
  offerMute(speaker);
  offerFullScreen();

  /** @type {SiteIndex} */
  const site = await (await download("site.json")).json();
  const board = offerBoards(site.boards);
  const size = board.hardware.glass;
  toy.style.setProperty("--aspect", String(size.width / size.height));
  const glass = new Glass(/** @type {HTMLCanvasElement} */ (one("canvas")), size);
  /** @type {Pace | undefined} */
  let pace;
  const buttons = new Buttons(board, site.colours, (...edge) => pace?.edge(...edge));
  translate();

  const machine = await Machine.load(site, board);
  pace = new Pace(
    machine,
    (news) => {
      glass.show(machine.frame(), news);
      if (news.brightness) toy.setAttribute("aria-busy", "false");
    },
    (news, nowMs) => {
      speaker.play(news.tones, nowMs);
      toy.classList.toggle("asleep", news.asleep);
    },
  );

  function runWhileSeen() {
    if (!document.hidden && !document.querySelector("dialog[open]")) return pace?.resume();
    buttons.releaseAll();
    pace?.pause();
    speaker.hush();
  }

  /** @param {number} time */
  function animate(time) {
    try {
      pace?.frame(time);
      requestAnimationFrame(animate);
    } catch (error) {
      speaker.hush();
      showFault(error);
    }
  }

  offerGuide(runWhileSeen);
  document.addEventListener("visibilitychange", runWhileSeen);
  runWhileSeen();
  requestAnimationFrame(animate);
}

switchOn().catch(showFault);
