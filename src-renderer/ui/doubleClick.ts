/** The board counts as one button, since a click on it can bring up a dialog. */
const PRESSABLE = 'button, [role="grid"][aria-label="Board"]';

/**
 * Makes a double click on a button act once. The second click is dropped if it lands on anything
 * else, such as the screen that the first one opened, or if the button has `data-once`.
 * Other buttons, such as Undo, can be clicked as fast as the user likes.
 */
export function guardDoubleClicks(window: Window): void {
  let pressed: Element | null = null;

  function guard(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
    // `detail` counts the clicks in a row, and is 0 for a click made by a key or a script.
    if (event.detail === 1 && event.type === 'mousedown') pressed = button;
    if (event.detail < 2 || !pressed) return;
    if (button === pressed && !pressed.hasAttribute('data-once')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    window.addEventListener(type, guard, { capture: true });
  }
}
