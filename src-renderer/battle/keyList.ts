import type { Situation } from '#shared/battle/state/state';
import { gridOf } from '#shared/grid/grid';
import { UNIT_ACTIONS } from '#shared/rules/schema/order';
import { present } from '#shared/util/words';
import { CORNER_KEYS } from '../board/arrowKeys';
import { UNIT_ACTION_WORDS } from '../play/wording';
import type { KeyGroup } from '../ui/keys';

type Key = KeyGroup['keys'][number];

/** The keys that mean something under a battle's rules or, with none open, under the standard ones. */
export function battleKeys(view?: Situation): KeyGroup[] {
  const { facing = true, stack = 1, joins = null, combine = [] } = view?.ruleset.movement ?? {};
  const word = view ? gridOf(view.board).words[0] : 'square';
  const mayLeave = view?.setting.sides.some(({ exit }) => exit);
  const joined = present([combine.length > 0 && 'attack', view?.ruleset.orders?.groups && 'move']);
  const hasHands = view?.ruleset.decks.some(({ hand }) => hand > 0);
  const board = present<Key>([
    ['Arrows', 'Move the cursor; on a target, see the odds'],
    ['Enter', `Select, move to or attack that ${word}`],
    ['N', 'Next unit that can act'],
    ['T', 'Next target'],
    ['+ − 0', 'Zoom in, zoom out, fit the board'],
    ['F', 'Fold the panels away, or bring them back'],
    view?.sight !== undefined &&
      !view.seats.some(Boolean) && ['V', 'Peek at your concealed units, or put them away'],
  ]);
  const orders = present<Key>([
    facing && ['Shift Arrows', 'Face that way'],
    facing && CORNER_KEYS,
    (stack > 1 || joins !== null) && ['G', 'Go in with the friends at the cursor'],
    ...UNIT_ACTIONS.filter((kind) => kind !== 'leave' || mayLeave).map((kind): Key => [
      UNIT_ACTION_WORDS[kind].key,
      UNIT_ACTION_WORDS[kind].label,
    ]),
    joined.length > 0 && ['J', `All join the ${joined.join(' or ')}, or none; N and Enter add one`],
    ['D', 'Done: end this activation'],
    ['Esc', 'Go back a step'],
    ['E', 'End the turn, or pass'],
    [
      '1 to 9',
      hasHands ? 'Play a card, or make a choice' : 'Make a choice, such as 1 SP or Retire',
    ],
    ['H', 'Ask for a hint; again, to follow it'],
  ]);
  const host: Key[] = [
    ['O', `Overrule the unit on show: ${word}, SP, markers`],
    ['A', 'Add a unit'],
    ['C', 'Change or re-roll the last result'],
    ['L', 'Roll on any table or procedure'],
    ['W', 'Write a note in the log'],
  ];
  return [
    { title: 'The board', keys: board },
    { title: 'Orders', keys: orders },
    ...OTHER_KEYS,
    { title: 'The host', keys: host },
  ];
}

const OTHER_KEYS: KeyGroup[] = [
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
];
