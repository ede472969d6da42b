// The chosen board is in the page's address, so that a reload, a bookmark or a link sent to a computer keeps it.

import { all } from "./dom.js";

/** The name of the board that the address asks for, if any. */
export const boardInAddress = () => new URLSearchParams(location.search).get("board");

/** @param {Board} board */
export const queryFor = (board) => `?${new URLSearchParams({ board: board.name })}`;

/** Passes the address's board on to the site's other pages. */
export function keepBoardInLinks() {
  const board = boardInAddress();
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[href]:not([download], #way-back)"))) {
    if (board && link.origin === location.origin) link.search = String(new URLSearchParams({ board }));
  }
}
