// Fetches a board's files. The handheld in the page and the installer both get them here.

/** @param {string} path from the site's root */
export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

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
