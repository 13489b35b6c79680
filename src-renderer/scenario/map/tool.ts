import type { Square } from '#shared/grid/square';
import type { Gesture } from '../../board/types';
import { shortcutKey } from '../../ui/keys';

/** What the board does in one part of the editor. */
export interface Tool {
  /** What a click would do now. */
  readonly advice: string;
  gesture(gesture: Gesture): void;
  /** Whether the key was one of its own. `cursor` is the square under the pointer or the focus. */
  key(key: string, cursor: Square | null): boolean;
}

/** The item so many places on from `current`, round and round. */
export function cycled<T>(items: readonly T[], current: number, by: number): T | undefined {
  return items.at((current < 0 && by < 0 ? -1 : current + by) % items.length);
}

export const BRACKETS: Partial<Record<string, number>> = { '[': -1, ']': 1 };

const BRACKET_PLACES: Partial<Record<string, string>> = { BracketLeft: '[', BracketRight: ']' };

/** On some layouts these signs sit where a digit or a bracket does, and zooming comes first. */
export function zoomsBoard({ key }: KeyboardEvent): boolean {
  return /^[+=_-]$/.test(key);
}

/** A key as tools know it. Most layouts have no plain bracket, so the two keys after P serve too. */
export function toolKey(event: KeyboardEvent): string {
  if (event.key === 'Backspace') return 'DELETE';
  const isTaken = event.key in BRACKETS || zoomsBoard(event);
  return (isTaken ? undefined : BRACKET_PLACES[event.code]) ?? shortcutKey(event);
}
