// A clock that only the test moves. Playwright's own clock waits for real timers, which is too slow for whole games.
{
  const FRAME_MS = 16;
  let now = 1000;
  let waiting = [];
  crypto.getRandomValues = (words) => words.fill(0x9e3779b9); // A fixed seed gives every run the same deal.
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now - testClock.eventAge });
  window.testClock = {
    eventAge: 0, // how long the browser takes to deliver an event
    skip(ms) {
      now += ms;
    },
    run(ms, done = () => false, frameMs = FRAME_MS) {
      for (const end = now + ms; now < end; ) {
        if (done()) return true;
        now = Math.min(end, now + frameMs);
        for (const callback of waiting.splice(0)) callback(now);
      }
      return done();
    },
  };
}
