// The installer's page: one button installs the games, and others cure a wrong picture or change only the family.

import { downloadJson, siteIndex } from "../bundles.js";
import { all, one } from "../dom.js";
import { isEmpty, recallFamily } from "../family/record.js";
import { learn, offerLanguages, say, translate } from "../language.js";
import { fromTheSite, Problem } from "../problem.js";
import { offerBoardBar, showInBoardBar, showSteps } from "../steps.js";
import { changeOnlyTheFamily } from "./family.js";
import { Planner } from "./identity.js";
import { install } from "./install.js";
import { TEXTS } from "./texts.js";
import { PageVisitor } from "./visitor.js";

// Each task has the id of the button that starts it.
const TASKS = /** @type {const} */ (["go", "cure", "put-family", "remove-family"]);
/** @typedef {typeof TASKS[number]} Task */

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
  for (const control of all("#boards, main button, main input"))
    control.toggleAttribute("disabled", state === "working");
  for (const control of all("#cure, #family-buttons")) control.hidden = state === "impossible";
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

function showFamily() {
  const family = recallFamily();
  const names = family.people.map(({ name }) => name.trim()).filter(Boolean);
  say(one("#with-family span"), names.length ? "withNames" : "withFamily", { names: names.join(", ") });
  for (const control of all("#with-family, #put-family")) control.hidden = isEmpty(family);
}

/** The family that this task is to put on the device, if any. @param {Task} task */
function familyFor(task) {
  const family = recallFamily();
  const isTicked = /** @type {HTMLInputElement} */ (one("#with-family input")).checked;
  return !isEmpty(family) && (task === "put-family" || (task === "go" && isTicked)) ? family : null;
}

/** @param {Task} task */
async function run(task) {
  enter("working");
  panel.scrollIntoView({ block: "nearest" });
  const visitor = new PageVisitor();
  const port = task === "cure" && lastPort?.connected ? lastPort : await visitor.pickPort();
  lastPort = null;
  if (!port) throw new Problem("noPort");
  visitor.watch(port);
  // The index is fetched again, since the site may have been exported anew while this page was open.
  const site = await fromTheSite(siteIndex());
  const rules = await fromTheSite(downloadJson("install/flashing.json"));
  const board = site.boards.find(({ name }) => name === selected.name) ?? selected;
  const planner = new Planner(site, board, isPicked, rules);
  try {
    const job = { port, planner, rules, visitor, slowly, curesPicture: task === "cure", family: familyFor(task) };
    const outcome = await (task === "go" || task === "cure" ? install(job) : changeOnlyTheFamily(job));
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
  showFamily();
  for (const type of ["storage", "pageshow"]) addEventListener(type, showFamily);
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
  for (const task of TASKS) one(`#${task}`).addEventListener("click", () => run(task).catch(showTrouble));
  addEventListener("beforeunload", (event) => panel.dataset.state === "working" && event.preventDefault());
}

open().catch(showTrouble);
