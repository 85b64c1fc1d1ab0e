// A press may move rows, or open or close a dialog. The second half of a double click or double
// tap would then land on something that the reader has not yet seen.

/** The usual limit of a double click. */
const DOUBLE_MILLISECONDS = 500;
/** How far a finger strays between the halves of a double tap. Rows are further apart. */
const DOUBLE_PIXELS = 32;

/**
 * From now on, the page ignores the second half of a double press unless it lands on what the
 * first did. Presses elsewhere count however quick they are, and so does the keyboard.
 */
export function ignoreStrayPresses() {
  /** @type {PointerEvent | undefined} The last click that counted. */
  let last;
  let isStray = false;

  // A tap sends these two events as well.
  addEventListener('mousedown', onDown, { capture: true });
  addEventListener('click', onClick, { capture: true });

  /** @param {MouseEvent} press */
  function onDown(press) {
    isStray = last !== undefined && press.target !== last.target && isDouble(last, press);
    // It would move the focus, or select a word.
    if (isStray) press.preventDefault();
  }

  /** @param {PointerEvent} click */
  function onClick(click) {
    const isFromKeyboard = click.detail === 0;
    if (isFromKeyboard) return;
    if (isStray) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  }
}

/**
 * @param {PointerEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  // The system counts a mouse's clicks by the reader's own setting, which may be slower.
  const isCounted = first.pointerType === 'mouse' && second.detail === 2;
  const isSoon = isCounted || second.timeStamp - first.timeStamp < DOUBLE_MILLISECONDS;
  return isSoon && distance < DOUBLE_PIXELS;
}
