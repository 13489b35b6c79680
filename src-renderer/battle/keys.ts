import { UNIT_ACTIONS } from '#shared/rules/schema/order';
import { facingFor } from '../board/arrowKeys';
import type { OverruleTopic } from '../play/overrule/topic';
import { UNIT_ACTION_WORDS } from '../play/wording';
import { shortcutKey } from '../ui/keys';
import type { Commander } from './commander.svelte';
import type { ComputerTurn } from './computer.svelte';

export interface BoardCursor {
  nextUnit(): void;
  nextTarget(): void;
  tendParty(): void;
  foldPanels(): void;
  peek(): void;
  overrule(about: OverruleTopic['about']): void;
}

/** What a key does on the battle screen, if anything. */
export function actionFor(
  event: KeyboardEvent,
  commander: Commander,
  cursor: BoardCursor,
  computer: ComputerTurn,
): (() => void) | undefined {
  const facing = facingFor(
    event,
    commander.grid,
    commander.draft?.facing ?? commander.unit?.facing,
  );
  if (facing) return () => commander.face(facing);
  // A key held down must not end one turn after another.
  if (event.repeat) return undefined;
  const key = shortcutKey(event);
  const deed = UNIT_ACTIONS.find((kind) => UNIT_ACTION_WORDS[kind].key === key);
  if (deed) return () => commander.choose(deed);
  const others: Record<string, () => void> = {
    N: () => cursor.nextUnit(),
    T: () => cursor.nextTarget(),
    F: () => cursor.foldPanels(),
    V: () => cursor.peek(),
    Y: () => cursor.tendParty(),
    O: () => cursor.overrule('unit'),
    A: () => cursor.overrule('recruit'),
    C: () => cursor.overrule('result'),
    L: () => cursor.overrule('roll'),
    W: () => cursor.overrule('note'),
    G: () => commander.moveTo(commander.hovered),
    J: () => commander.togglePartner(),
    D: () => commander.finish(),
    E: () => commander.pass(),
    H: () => commander.hint(),
    K: () => (computer.paused = !computer.paused),
    '.': () => computer.stepOnce(),
    ESCAPE: () => commander.back(),
  };
  // On a Cyrillic layout the full stop's key types a letter.
  return others[event.code === 'Period' && /^\P{ASCII}$/u.test(key) ? '.' : key];
}
