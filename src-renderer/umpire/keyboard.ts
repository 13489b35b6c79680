import { tick } from 'svelte';
import { isDialogOpen, isTextField } from '../ui/keys';

/** Gives a key that was pressed elsewhere to `element`, just as if it had had the focus. */
export function passKey(event: KeyboardEvent, element: HTMLElement): void {
  event.stopImmediatePropagation();
  element.focus();
  // If no handler takes the copy, the browser types the real key into what has the focus by then.
  if (!element.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
}

function isCovered(): boolean {
  return isDialogOpen() || document.querySelector('[role="menu"]:popover-open') !== null;
}

/** Sees that typing goes to the desk, whatever other control was used last. */
export class DeskKeyboard {
  /** Someone who tabs to a control keeps it, and the keys that work it, until they type. */
  #isTabbing = false;
  readonly #desk: () => HTMLElement | undefined;

  constructor(desk: () => HTMLElement | undefined) {
    this.#desk = desk;
  }

  /** The desk's field, or the card that takes its keys. */
  get #home(): HTMLElement | null {
    return this.#desk()?.querySelector<HTMLElement>('input, [tabindex]') ?? null;
  }

  readonly focus = (): void => this.#home?.focus();

  readonly onpointerdown = (): void => {
    this.#isTabbing = false;
  };

  /** A list is finished with when it changes, and anything else but a field when it is clicked. */
  readonly onused = async ({ type, target }: Event): Promise<void> => {
    if (this.#isTabbing || !(target instanceof Element)) return;
    if (type === 'click' && target.closest('select, [popovertarget]')) return;
    if (type === 'change' && !(target instanceof HTMLSelectElement)) return;
    await tick();
    const isSelecting = type === 'click' && getSelection()?.isCollapsed === false;
    if (!isCovered() && !isSelecting && !isTextField(document.activeElement)) this.focus();
  };

  readonly onkeydown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') this.#isTabbing = true;
    const home = this.#home;
    if (home && event.target !== home && this.#isStray(event)) passKey(event, home);
  };

  #isStray({ key, target, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent): boolean {
    if (defaultPrevented || ctrlKey || metaKey || isCovered()) return false;
    // A figure in a fight takes digits. A letter is for the ticks beside it.
    if (isTextField(target)) return target.type === 'number' && /^\p{L}$/u.test(key);
    if (/^\S$/u.test(key) || key === 'Escape' || key === 'Backspace') return true;
    const isIdle =
      target === document.body || (target instanceof HTMLSelectElement && !this.#isTabbing);
    return isIdle && ['Enter', 'ArrowUp', 'ArrowDown'].includes(key);
  }
}
