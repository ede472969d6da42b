// The installer's page: one button that installs the games, and one that also cures a wrong picture.

import { downloadJson, siteIndex } from "../bundles.js";
import { all, one } from "../dom.js";
import { learn, offerLanguages, say, translate } from "../language.js";
import { offerBoardBar, showInBoardBar, showSteps } from "../steps.js";
import { Planner } from "./identity.js";
import { install } from "./install.js";
import { fromTheSite, Problem } from "./problem.js";
import { TEXTS } from "./texts.js";
import { PageVisitor } from "./visitor.js";

const panel = one("#install");
let slowly = false;
/** @type {Board} */
let selected;
let isPicked = false; // Until the visitor picks a board, the default applies only to a new device.
/** @type {SerialPort | null} After an installation, a cure goes to the same device. */
let lastPort = null;

/** @param {"ready" | "working" | "done" | "trouble" | "impossible"} state */
function enter(state) {
  panel.dataset.state = state;
  for (const control of all("#boards, #go, #cure")) control.toggleAttribute("disabled", state === "working");
  one("#cure").hidden = state === "impossible";
}

/** The details of a failure mean nothing to a parent, so they go only to the console. @param {unknown} error */
function showTrouble(error) {
  const problem = error instanceof Problem ? error : new Problem("unexpected", {}, error);
  console.warn("The installation has stopped:", problem.message, problem.cause);
  say(one("#trouble p"), problem.message, problem.values);
  slowly ||= problem.message === "writeFailed";
  enter("trouble");
}

/** @param {Board} board */
function showBoard(board) {
  one("#site-version").textContent = board.version;
  one("#address").textContent = location.href;
}

/** @param {boolean} curesPicture */
async function run(curesPicture) {
  enter("working");
  panel.scrollIntoView({ block: "nearest" });
  const visitor = new PageVisitor();
  const port = curesPicture && lastPort?.connected ? lastPort : await visitor.pickPort();
  lastPort = null;
  if (!port) throw new Problem("noPort");
  visitor.watch(port);
  // The index is fetched again, since the site may have been exported anew while this page was open.
  const site = await fromTheSite(siteIndex());
  const rules = await fromTheSite(downloadJson("install/flashing.json"));
  const board = site.boards.find(({ name }) => name === selected.name) ?? selected;
  const planner = new Planner(site, board, isPicked, rules);
  try {
    const outcome = await install({ port, planner, rules, visitor, slowly, curesPicture });
    say(one("#done p"), outcome);
    lastPort = port;
    enter("done");
  } finally {
    showInBoardBar(planner.board);
    showBoard(planner.board);
  }
}

async function open() {
  learn(TEXTS);
  showSteps();
  translate();
  offerLanguages();
  if (!navigator.serial) {
    say(one("#impossible p"), isSecureContext ? "noSerial" : "insecure");
    enter("impossible");
  }
  selected = offerBoardBar((await fromTheSite(siteIndex())).boards, (picked) => {
    selected = picked;
    isPicked = true;
    showBoard(picked);
    if (navigator.serial) enter("ready");
  });
  isPicked = !selected.isDefault;
  showBoard(selected);
  if (!navigator.serial) return;
  enter("ready");
  one("#go").addEventListener("click", () => run(false).catch(showTrouble));
  one("#cure").addEventListener("click", () => run(true).catch(showTrouble));
  addEventListener("beforeunload", (event) => panel.dataset.state === "working" && event.preventDefault());
}

open().catch(showTrouble);
