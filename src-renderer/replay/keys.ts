import type { KeyGroup } from '../ui/keys';
import type { Replay } from './replay.svelte';

export const REPLAY_KEYS: KeyGroup = {
  title: 'Replay',
  keys: [
    ['Space', 'Play or pause'],
    ['← →', 'Back or on by one action'],
    ['↑ ↓', 'Back or on by one turn'],
    ['Home End', 'The start or the end'],
  ],
};

export function moveFor(event: KeyboardEvent, replay: Replay): (() => void) | undefined {
  // Space belongs to a button that has the focus.
  if (event.key === ' ' && event.target instanceof HTMLButtonElement) return undefined;
  return {
    ' ': () => replay.toggle(),
    ArrowLeft: () => replay.goTo(replay.at - 1),
    ArrowRight: () => replay.goTo(replay.at + 1),
    ArrowUp: () => replay.previousTurn(),
    ArrowDown: () => replay.nextTurn(),
    Home: () => replay.goTo(0),
    End: () => replay.goTo(replay.last),
  }[event.key];
}
