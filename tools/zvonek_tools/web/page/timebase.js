// Ties the board's virtual clock to the page's, so that the firmware times what the players saw and did.
//
// Virtual time is page time less an origin. The origin moves in two cases: forward when a picture reaches the glass
// late, so that the wait is not counted as anybody's reaction; and back when a press is heard of late, so that the
// presses after it keep their distance from it.

const SLICE_MS = 17; // of virtual time between two looks at the panel
const MOST_LAG_MS = 20; // between the virtual clock and a picture being painted
const MOST_LEAD_MS = 8; // the other way: less than any screen needs to show it
const LONGEST_GAP_MS = 500; // between two frames; a longer one is a pause
const GATHER_MS = 8; // an edge waits this long for an earlier one that the browser has yet to deliver
const RACE_MS = 300; // after a press no time is cut, since the runner-up is being timed
const SHORTEST_MS = 5; // between two edges of one button

/** @typedef {{stamp: number, heard: number, gpio: number, down: boolean}} Edge */

export class Timebase {
  #machine;
  #show;
  #hear;
  #origin = 0;
  #running = false;
  #uncutUntil = 0;
  #lastEdgeAt = 0;
  /** @type {Edge[]} */
  #edges = [];
  /** @type {Map<number, number>} */
  #lastStamps = new Map();
  /** @type {News | null} */
  #unshown = null;

  /**
   * @param {import("./machine.js").Machine} machine
   * @param {(news: News) => void} show paints the glass
   * @param {(news: News, nowMs: number) => void} hear gets all news, with the virtual time that the page is at
   */
  constructor(machine, show, hear) {
    this.#machine = machine;
    this.#show = show;
    this.#hear = hear;
    show(machine.advance(0)); // booting need not be paced
  }

  resume() {
    if (!this.#running) this.#origin = performance.now() - Math.max(this.#machine.now, this.#lastEdgeAt);
    this.#running = true;
  }

  pause() {
    this.#feed();
    this.#running = false;
  }

  /** @param {number} timeStamp of the event @param {number} gpio @param {boolean} down */
  edge(timeStamp, gpio, down) {
    if (!this.#running) return;
    const stamp = Math.max(timeStamp, (this.#lastStamps.get(gpio) ?? 0) + SHORTEST_MS);
    this.#lastStamps.set(gpio, stamp);
    this.#edges.push({ stamp, heard: performance.now(), gpio, down });
    this.#edges.sort((a, b) => a.stamp - b.stamp);
  }

  /** @param {number} time of this animation frame */
  frame(time) {
    if (!this.#running) return;
    const firstEdge = Math.min(time, this.#edges[0]?.stamp ?? time);
    if (this.#behind(firstEdge) > LONGEST_GAP_MS) this.#cut(firstEdge);
    if (this.#edges.some((edge) => time - edge.heard >= GATHER_MS)) this.#feed();
    this.#run(this.#edges.length ? firstEdge - GATHER_MS : time);
    if (this.#unshown && this.#behind(time) >= -MOST_LEAD_MS) {
      this.#show(this.#unshown);
      this.#unshown = null;
      if (this.#mayCut()) this.#cut(performance.now());
    }
  }

  /** @param {number} time */
  #run(time) {
    const machine = this.#machine;
    const until = time - this.#origin;
    while (machine.now < until - 0.001) {
      const news = machine.advance(Math.min(until, machine.now + SLICE_MS));
      this.#hear(news, until);
      if (news.changed) this.#unshown = news;
      if (news.changed && this.#mayCut() && this.#behind(time) > MOST_LAG_MS) return;
    }
  }

  #feed() {
    for (const { stamp, gpio, down } of this.#edges.splice(0)) {
      this.#origin = Math.min(this.#origin, stamp - Math.max(this.#machine.now, this.#lastEdgeAt));
      this.#lastEdgeAt = stamp - this.#origin;
      this.#uncutUntil = this.#lastEdgeAt + (down ? RACE_MS : 0);
      this.#machine.edge(this.#lastEdgeAt, gpio, down);
    }
  }

  /** @param {number} time */
  #behind(time) {
    return time - this.#origin - this.#machine.now;
  }

  #mayCut() {
    return !this.#edges.length && this.#machine.now >= this.#uncutUntil;
  }

  /** @param {number} time */
  #cut(time) {
    this.#origin += Math.max(0, this.#behind(time) - MOST_LAG_MS);
  }
}
