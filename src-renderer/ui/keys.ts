export interface KeyGroup {
  title: string;
  keys: [keys: string, does: string][];
}

export const COMMAND_KEY = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

const UNTYPED = ['checkbox', 'radio', 'range', 'button', 'file'];

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
  if (target instanceof HTMLInputElement) return !UNTYPED.includes(target.type);
  return target instanceof HTMLTextAreaElement;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Whether a screen may take this key as a one-letter shortcut. */
export function isFreeKey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const typing = isTextField(event.target) || event.target instanceof HTMLSelectElement;
  return !typing && !isDialogOpen();
}

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'altKey'>;

/**
 * A key as the lists of shortcuts name it, in capitals: `E`, `.` or `ESCAPE`.
 * A Cyrillic or Greek layout types no Latin letters, so there the key's place stands in for one.
 */
export function shortcutKey({ key, code }: Keystroke): string {
  const place = /^Key([A-Z])$/.exec(code)?.[1];
  return place && /^\P{ASCII}$/u.test(key) ? place : key.toUpperCase();
}

/** The digit on a key. AZERTY and Czech layouts type a sign there unless Shift is held. */
export function digitFor({ key, code, shiftKey, altKey }: Keystroke): string | undefined {
  if (/^\d$/.test(key)) return key;
  return shiftKey || altKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** Undo belongs to a text field while there is text in it to take back. */
export function undoesTyping(target: EventTarget | null): boolean {
  return isTextField(target) && target.value !== '';
}
