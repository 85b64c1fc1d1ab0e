// A page whose timers fire only when a test says so, however slow the machine is.

function stopTimers() {
  const timers = new Map();
  const realTimeout = setTimeout;
  let [now, lastId] = [0, 0];
  window.setTimeout = (run, delay = 0) => {
    timers.set(++lastId, { run, due: now + delay });
    if (delay === 0) realTimeout(() => passTime(0));
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.passTime = (milliseconds) => {
    now += milliseconds;
    for (const [id, { run, due }] of timers) if (due <= now && timers.delete(id)) run();
  };
}

/** Like `visit`, and the tab has `waits(milliseconds)`. `faults` are the host's from the start. */
export function visitWithClock(visit, t, file, faults = {}, viewport = undefined) {
  async function prepare(tab) {
    await tab.page.evaluateOnNewDocument(stopTimers);
    tab.host.faults = faults;
    tab.waits = (milliseconds) => tab.page.evaluate((time) => passTime(time), milliseconds);
  }
  return visit(t, file, { prepare, viewport });
}
