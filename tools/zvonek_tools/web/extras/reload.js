// For `zvonek play --watch`: reloads after each rebuild, and shows why one failed.

import { one } from "./dom.js";
import { showFault } from "./fault.js";

const POLL_MS = 300;

/** @type {number | undefined} */
let loaded;

async function poll() {
  try {
    /** @type {{version: number, error: string | null}} */
    const build = await (await fetch("build.json")).json();
    loaded ??= build.version;
    if (build.version !== loaded) return location.reload();
    if (build.error) {
      showFault(build.error);
      one("#fault details").setAttribute("open", "");
    }
  } catch {
    // The server is down; it may come back.
  }
  setTimeout(poll, POLL_MS);
}

poll();
