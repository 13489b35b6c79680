import type { Command } from '#shared/host';
import {
  COMMAND_KEY,
  type KeyGroup,
  isDialogOpen,
  isFreeKey,
  shortcutKey,
  undoesTyping,
} from '../ui/keys';

export const COMMON_KEYS: KeyGroup = {
  title: 'Everywhere',
  keys: [
    [`${COMMAND_KEY} O`, 'Open a file'],
    [`${COMMAND_KEY} S`, 'Save; with Shift, save as'],
    [`${COMMAND_KEY} Z`, 'Undo; with Shift, redo'],
    ['?', 'Show these keys'],
  ],
};

/** A field that edits a draft leaves undo to the draft, whose history has its typing in it. */
export function fieldOwnsUndo(target: EventTarget | null): boolean {
  return undoesTyping(target) && !(target instanceof HTMLElement && 'drafted' in target.dataset);
}

export function commandFor(event: KeyboardEvent): Command | null {
  if (event.key === '?') return isFreeKey(event) ? 'keys' : null;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isDialogOpen()) return null;
  const key = shortcutKey(event);
  if (key === 'O') return 'open';
  if (key === 'S') return event.shiftKey ? 'saveAs' : 'save';
  if (fieldOwnsUndo(event.target)) return null;
  if (key === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'Y' ? 'redo' : null;
}
