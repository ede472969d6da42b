// Starts the front page. It has no game logic, which is all in the firmware.

import { wantedBoard } from "./boards.js";
import { siteIndex } from "./bundles.js";
import { one } from "./dom.js";
import { noteThatItRuns, offerWayBack, showFault } from "./fault.js";
import { Handheld } from "./handheld.js";
import { offerLanguages, translate } from "./language.js";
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

  const site = await siteIndex();
  const board = wantedBoard(site.boards);
  offerBoards(site.boards, board);
  offerWayBack(site.boards, board);
  offerRealSize(board);
  const handheld = new Handheld(site, board, speaker);
  offerLanguages(() => handheld.followLanguage());
  translate();
  await handheld.switchOn();
  noteThatItRuns(board);
}

open().catch(showFault);
