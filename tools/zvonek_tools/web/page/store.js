// Keeps values across a reload. A browser may refuse to store anything, and that must not stop a game.

/** Keys have this prefix because other sites, and other copies of this one, may share the origin. */
export const PREFIX = `zvonek ${new URL(".", import.meta.url).pathname} `;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch (error) {
    console.warn("This will be forgotten on a reload:", key, error);
  }
}
