/** @param {string} title */
export function heading(title) {
  console.log(`\n${title}`);
}

/**
 * Prints a figure, with its target if it has one.
 * @param {string} label
 * @param {number} value
 * @param {string} unit
 * @param {{ atMost?: number | undefined, atLeast?: number, beside?: string }} [context]
 */
export function figure(label, value, unit, { atMost, atLeast, beside } = {}) {
  const shown = Number.isInteger(value)
    ? value.toLocaleString('en-US')
    : value.toFixed(value < 20 ? 2 : 0);
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const target = (atMost ?? atLeast) === undefined ? '' : `[${bound}: ${isMet ? 'met' : 'MISSED'}]`;
  const columns = [
    label.padEnd(46),
    `${shown} ${unit}`.padEnd(20),
    target.padEnd(24),
    beside ?? '',
  ];
  console.log(`  ${columns.join(' ').trimEnd()}`);
}

/**
 * Prints how many times as fast as a peer we are.
 * @param {string} label
 * @param {number} ours nanoseconds
 * @param {string} peer
 * @param {number} theirs nanoseconds
 * @param {number} [atLeast]
 */
export function speedup(label, ours, peer, theirs, atLeast) {
  const beside = `${ours.toFixed(0)} ns; ${peer} ${theirs.toFixed(0)} ns`;
  figure(label, theirs / ours, 'times as fast', atLeast ? { atLeast, beside } : { beside });
}
