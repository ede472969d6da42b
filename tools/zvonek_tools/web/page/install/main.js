// The installer's page: a board, its wiring and case, and one button.

import { boardCards, queryFor, wantedBoard } from "../boards.js";
import { download } from "../bundles.js";
import { one } from "../dom.js";
import { learn, say, translate } from "../language.js";
import { Planner } from "./identity.js";
import { install } from "./install.js";
import { Problem } from "./problem.js";
import { TEXTS } from "./texts.js";
import { visitor } from "./visitor.js";

const panel = one("#install");
let slowly = false;
/** @type {Board} */
let selected;
let isPicked = false; // Until the visitor picks a board, the default applies only to a new device.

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

/** Checks that the case exists first, because a browser would say only that the download failed.
 * @param {MouseEvent} event */
async function downloadCase(event) {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const answer = await fetch(href, { method: "HEAD" }).catch(() => null);
  one("#case .trouble").hidden = Boolean(answer?.ok);
  if (answer?.ok) Object.assign(document.createElement("a"), { href, download: "" }).click();
}

/** @param {SiteIndex} site */
async function run(site) {
  enter("working");
  const port = await visitor.pickPort();
  if (!port) throw new Problem("noPort");
  const rules = await download("install/flashing.json")
    .then((got) => got.json())
    .catch((error) => {
      throw new Problem("siteFailed", {}, error);
    });
  const planner = new Planner(site, selected, isPicked, rules, visitor);
  try {
    const changed = await install({ port, planner, rules, visitor, slowly });
    say(one("#done p"), changed ? "done" : "upToDate");
    enter("done");
  } finally {
    say(one("#chosen"), "chosen", { title: planner.board.title });
  }
}

async function open() {
  learn(TEXTS);
  translate();
  /** @type {SiteIndex} */
  const site = await (await download("site.json")).json();
  selected = wantedBoard(site.boards);
  isPicked = !selected.isDefault;
  boardCards(one("#boards"), site.boards, selected, (picked) => {
    selected = picked;
    isPicked = true;
    history.replaceState(null, "", queryFor(picked));
    one("#notice").hidden = true;
    showBoard(picked);
    if (navigator.serial) enter("ready");
  });
  showBoard(selected);
  one("#case a").addEventListener("click", downloadCase);
  // Scroll to the anchor again, because the boards' cards have pushed it down.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();

  if (!navigator.serial) {
    say(one("#impossible p"), isSecureContext ? "noSerial" : "insecure");
    return enter("impossible");
  }
  enter("ready");
  one("#go").addEventListener("click", () =>
    run(site).catch((error) => {
      slowly ||= error.message === "writeFailed";
      showTrouble(error);
    }),
  );
  addEventListener("beforeunload", (event) => panel.dataset.state === "working" && event.preventDefault());
}

open().catch((error) => showTrouble(new Problem("siteFailed", {}, error)));
