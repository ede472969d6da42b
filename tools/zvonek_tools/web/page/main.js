// Starts the front page. It has no game logic, which is all in the firmware.

import { wantedBoard } from "./boards.js";
import { download } from "./bundles.js";
import { one } from "./dom.js";
import { showFault } from "./fault.js";
import { Handheld } from "./handheld.js";
import { translate } from "./language.js";
import { Speaker } from "./speaker.js";
import { offerBoards, offerFullScreen, offerGuide, offerMute, offerPointer, offerRealSize } from "./toolbar.js";

async function open() {
  const speaker = new Speaker();
  one(".unserved").remove();
  translate();
  offerGuide();
  offerMute(speaker);
  offerFullScreen();
  offerPointer();

  /** @type {SiteIndex} */
  const site = await (await download("site.json")).json();
  const board = wantedBoard(site.boards);
  offerBoards(site.boards, board);
  offerRealSize(board);
  const handheld = new Handheld(site, board, speaker);
  one("#language").addEventListener("click", () => handheld.followLanguage());
  translate();
  await handheld.switchOn();
}

open().catch(showFault);
