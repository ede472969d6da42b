// Fetches the site's index and a board's files. The handheld in the page and the installer both get them here.

/** The server does not answer, and the browser has no copy of the file. */
export class Unreachable extends Error {}

/** Fetches a file as the server has it now, whatever the browser has cached. @param {string} path from the root */
export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url), { cache: "no-cache" }).catch((error) => {
    throw new Unreachable(`${path}: ${error.message}`);
  });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/** @param {string} path from the root */
export const downloadJson = async (path) => (await download(path)).json();

/** @returns {Promise<SiteIndex>} */
export const siteIndex = () => downloadJson("site.json");

/** Fetches a board's files: the build under /device, and the virtual board under /lib.
 * @param {SiteIndex} site @param {Board} board */
export async function filesOf(site, board) {
  const bundles = site.bundles.filter((bundle) => bundle.boards.includes(board.name));
  return (await Promise.all(bundles.map(unpack))).flat();
}

/** @param {SiteIndex["bundles"][number]} bundle */
async function unpack(bundle) {
  const inflated = (await download(bundle.url)).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = 0;
  return bundle.files.map(([path, size]) => {
    end += size;
    return { path, content: bytes.subarray(end - size, end) };
  });
}
