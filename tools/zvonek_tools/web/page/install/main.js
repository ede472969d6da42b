// The installer's page: a board, its wiring and case, and one button.

import { boardCards, queryFor, wantedBoard } from "../boards.js";
import { download, filesOf } from "../bundles.js";
import { one } from "../dom.js";
import { learn, say, translate } from "../language.js";
import { install } from "./install.js";
import { Problem } from "./problem.js";
import { TEXTS } from "./texts.js";
import { visitor } from "./visitor.js";

const BUILD = "/device";

const panel = one("#install");
let slowly = false;

/** @param {"ready" | "working" | "done" | "trouble" | "impossible"} state */
function enter(state) {
  panel.dataset.state = state;
  one("#boards").toggleAttribute("disabled", state === "working");
  one("#go").toggleAttribute("disabled", state === "working");
}

/** @param {unknown} error */
function showTrouble(error) {
  const problem = error instanceof Problem ? error : new Problem("unexpected", {}, error);
  const { cause = "" } = problem;
  say(one("#trouble p"), problem.message, problem.values);
  one("#trouble pre").textContent = cause instanceof Error ? cause.message : String(cause);
  enter("trouble");
}

/** @param {Board} board */
function showBoard(board) {
  const name = encodeURIComponent(board.name);
  one("#wiring").setAttribute("href", `../wiring/${name}.svg`);
  one("#wiring img").setAttribute("src", `../wiring/${name}.svg`);
  one("#case a").setAttribute("href", `../cases/${name}.zip`);
  one("#case .trouble").hidden = true;
  one("#play").setAttribute("href", `../${queryFor(board)}`);
  say(one("#wires"), board.playsUnwired ? "noWires" : "wires");
  say(one("#chosen"), "chosen", { title: board.title });
}

/** A browser would say only that the download failed. @param {MouseEvent} event */
async function downloadCase(event) {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const answer = await fetch(href, { method: "HEAD" }).catch(() => null);
  one("#case .trouble").hidden = Boolean(answer?.ok);
  if (answer?.ok) Object.assign(document.createElement("a"), { href, download: "" }).click();
}

/** @param {SiteIndex} site @param {Board} board @returns {Promise<Tree>} */
async function buildOf(site, board) {
  const files = (await filesOf(site, board)).filter(({ path }) => path.startsWith(`${BUILD}/`));
  /** @type {Tree} */
  const build = new Map();
  for (const file of files) {
    const path = file.path.slice(BUILD.length);
    for (const slash of path.matchAll(/(?!^)\//g)) build.set(path.slice(0, slash.index), null);
    build.set(path, file.content);
  }
  return build;
}

/** @param {SiteIndex} site @param {Board} board */
async function run(site, board) {
  visitor.step("picking");
  enter("working");
  const port = await navigator.serial.requestPort().catch((error) => {
    throw error.name === "NotFoundError" ? new Problem("noPort") : new Problem("forbidden", {}, error);
  });
  const fetching = Promise.all([buildOf(site, board), download("install/flashing.json").then((got) => got.json())]);
  const [build, rules] = await fetching.catch((error) => {
    throw new Problem("siteFailed", {}, error);
  });
  const changed = await install({ port, chip: board.chip, build, rules, visitor, slowly });
  say(one("#done p"), changed ? "done" : "upToDate");
  enter("done");
}

async function open() {
  learn(TEXTS);
  translate();
  /** @type {SiteIndex} */
  const site = await (await download("site.json")).json();
  let board = wantedBoard(site.boards);
  boardCards(one("#boards"), site.boards, board, (chosen) => {
    board = chosen;
    history.replaceState(null, "", queryFor(board));
    one("#notice").hidden = true;
    showBoard(board);
    if (navigator.serial) enter("ready");
  });
  showBoard(board);
  one("#case a").addEventListener("click", downloadCase);
  document.getElementById(location.hash.slice(1))?.scrollIntoView(); // the cards have pushed it down

  if (!navigator.serial) {
    say(one("#impossible p"), isSecureContext ? "noSerial" : "insecure");
    return enter("impossible");
  }
  enter("ready");
  one("#go").addEventListener("click", () =>
    run(site, board).catch((error) => {
      slowly ||= error.message === "writeFailed";
      showTrouble(error);
    }),
  );
  addEventListener("beforeunload", (event) => panel.dataset.state === "working" && event.preventDefault());
}

open().catch((error) => showTrouble(new Problem("siteFailed", {}, error)));
