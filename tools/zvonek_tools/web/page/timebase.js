// Ties the board's virtual clock to the page's, so that the firmware times what the players saw and did.
//
// Virtual time is page time minus an origin, and the origin moves in two cases. It moves forward when a picture is
// painted late, so that the delay does not count as anybody's reaction time; that is called cutting time. It moves back
// when the browser delivers a press late, so that the gaps between that press and the following ones stay true.

const SLICE_MS = 17; // The board runs for this much virtual time between two checks for a new picture.
const MOST_LAG_MS = 20; // A picture may be painted this long after its virtual time; any further delay is cut.
const MOST_LEAD_MS = 8; // A picture may be painted this early, since any monitor takes longer than that to show it.
const LONGEST_GAP_MS = 500; // A longer gap between two animation frames means that the page was frozen, and is cut.
const GATHER_MS = 8; // An edge waits this long, in case the browser has yet to deliver an earlier one.
const RACE_MS = 300; // No time is cut for this long after a press, because the runner-up is being timed.
const HOLD_MS = 5000; // Nor is any cut while a button is down, for up to this long, because a hold is being timed.
const SHORTEST_MS = 5; // Two edges of one button are kept at least this far apart.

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
  /** @type {Map<number, number>} the virtual time at which each button that is down was pressed */
  #heldSince = new Map();
  /** @type {News | null} */
  #unshown = null;

  /**
   * @param {import("./machine.js").Machine} machine
   * @param {(news: News) => void} show paints the screen
   * @param {(news: News, nowMs: number) => void} hear gets the result of every run, and the page's time as virtual time
   */
  constructor(machine, show, hear) {
    this.#machine = machine;
    this.#show = show;
    this.#hear = hear;
    show(machine.advance(0)); // The boot runs at full speed, since it need not keep to real time.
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
    if (this.#behind(firstEdge) > LONGEST_GAP_MS && !this.#timesAHold()) this.#cut(firstEdge);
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
      this.#uncutUntil = Math.max(this.#uncutUntil, this.#lastEdgeAt + (down ? RACE_MS : 0));
      if (down) this.#heldSince.set(gpio, this.#lastEdgeAt);
      else this.#heldSince.delete(gpio);
      this.#machine.edge(this.#lastEdgeAt, gpio, down);
    }
  }

  /** @param {number} time */
  #behind(time) {
    return time - this.#origin - this.#machine.now;
  }

  #mayCut() {
    return !this.#edges.length && this.#machine.now >= this.#uncutUntil && !this.#timesAHold();
  }

  #timesAHold() {
    return [...this.#heldSince.values()].some((since) => this.#machine.now < since + HOLD_MS);
  }

  /** @param {number} time */
  #cut(time) {
    this.#origin += Math.max(0, this.#behind(time) - MOST_LAG_MS);
  }
}
