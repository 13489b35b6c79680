import { UNIT_ACTIONS } from '#shared/rules/schema/order';
import { CORNER_KEYS, facingFor } from '../board/arrowKeys';
import type { OverruleTopic } from '../play/overrule/topic';
import { UNIT_ACTION_WORDS } from '../play/wording';
import { shortcutKey, type KeyGroup } from '../ui/keys';
import type { Commander } from './commander.svelte';
import type { ComputerTurn } from './computer.svelte';

export const BATTLE_KEYS: KeyGroup[] = [
  {
    title: 'The board',
    keys: [
      ['Arrows', 'Move the cursor; on a target, see the odds'],
      ['Enter', 'Select, move to or attack that square'],
      ['N', 'Next unit that can act'],
      ['T', 'Next target'],
      ['+ − 0', 'Zoom in, zoom out, fit the board'],
      ['F', 'Fold the panels away, or bring them back'],
    ],
  },
  {
    title: 'Orders',
    keys: [
      ['Shift Arrows', 'Face that way'],
      CORNER_KEYS,
      ...UNIT_ACTIONS.map((kind): [string, string] => [
        UNIT_ACTION_WORDS[kind].key,
        UNIT_ACTION_WORDS[kind].label,
      ]),
      ['D', 'Done: end this activation'],
      ['Esc', 'Go back a step'],
      ['E', 'End the turn, or pass'],
      ['1 to 9', 'Make a choice, such as 1 SP or Retire'],
      ['H', 'Ask for a hint; again, to follow it'],
    ],
  },
  {
    title: 'Parties',
    keys: [
      ['Y', 'Heal, hurt, add to or save the party on show'],
      ['Enter', 'Roll the round as planned'],
    ],
  },
  {
    title: 'The computer',
    keys: [
      ['K', 'Pause or play'],
      ['.', 'Step: one order'],
    ],
  },
  {
    title: 'Real dice',
    keys: [
      ['1 to 6', 'One key a die, then Enter'],
      ['Letters', 'On a symbol die, the key beside each face'],
      ['=', 'Give just the count, such as the hits'],
      ['R', 'Have the app make this roll'],
      ['T', 'Pick the result from the table instead'],
    ],
  },
  {
    title: 'The host',
    keys: [
      ['O', 'Overrule the unit on show: square, SP, markers'],
      ['A', 'Add a unit'],
      ['C', 'Change or re-roll the last result'],
      ['L', 'Roll on any table or procedure'],
      ['W', 'Write a note in the log'],
    ],
  },
];

export interface BoardCursor {
  nextUnit(): void;
  nextTarget(): void;
  tendParty(): void;
  foldPanels(): void;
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
    Y: () => cursor.tendParty(),
    O: () => cursor.overrule('unit'),
    A: () => cursor.overrule('recruit'),
    C: () => cursor.overrule('result'),
    L: () => cursor.overrule('roll'),
    W: () => cursor.overrule('note'),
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
