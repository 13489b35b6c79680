import { allOffers, offerId } from '#shared/battle/battlefield/table/offers';
import type { Situation } from '#shared/battle/state/state';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { OverruleTopic } from '../play/overrule/topic';
import type { KeyGroup } from '../ui/keys';

const UMPIRE_KEYS: KeyGroup[] = [
  {
    title: 'Choosing',
    keys: [
      ['Letters', 'Find a unit; Enter takes the first match'],
      ['6 or 6/4', 'Bare numbers: a value, or a value and Morale'],
      ['↑ ↓', 'Another match'],
      ['Esc', 'Go back a step'],
    ],
  },
  {
    title: 'The fight',
    keys: [
      ['M S B', 'Melee, shoot or bombard'],
      ['J', 'Add a friend to a combined attack or a group move'],
      ['Letters', 'Tick the fact that shows that letter'],
      ['Digits', 'Type real dice; Enter ends each roll'],
      ['Space', 'Type real symbol dice, by the key beside each face'],
      ['=', 'Give just the count, such as the hits'],
      ['Enter', 'Roll'],
      ['T', 'Pick the result from the table, with no dice'],
      ['R', 'While typing dice: have the app make this roll'],
    ],
  },
  {
    title: 'With nothing typed',
    keys: [
      ['.', 'Next side, unit, phase, card or stage'],
      ['+', 'Add a unit'],
      ['*', 'Change or remove a unit, or a reinforcement'],
      ['/', 'Change or re-roll the last result'],
      ['#', 'Start the turn again, under any sequence'],
      ['%', 'Roll on any table or procedure'],
      ['"', 'Add a note'],
      ['!', 'Read the briefings'],
    ],
  },
];

export const REVEAL_KEY = '@';

const FOG_KEYS: KeyGroup = {
  title: 'Fog of war',
  keys: [[REVEAL_KEY, 'Reveal the chosen unit, or one found by its name or number']],
};

export function umpireKeys(view?: Situation): KeyGroup[] {
  return view?.sight === undefined ? UMPIRE_KEYS : [...UMPIRE_KEYS, FOG_KEYS];
}

/** Not letters, which would be the start of a name. */
export const OVERRULE_KEYS: Record<string, OverruleTopic['about'] | undefined> = {
  '+': 'recruit',
  '*': 'unit',
  '/': 'result',
  '#': 'turn',
  // A Cyrillic layout has this in place of #.
  '№': 'turn',
  '"': 'note',
  '%': 'roll',
};

export const JOIN_KEY = 'J';

const USUAL = { 'moved true': 'C', 'struckIn flank': 'F', 'struckIn rear': 'R' };
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The three attacks, a long shot, and the table. */
const TAKEN = 'MSBLT';

/** A letter for each fact, from its label where one is free. It is the same in every fight. */
export function lettersFor(ruleset: Ruleset): Map<string, string> {
  const letters = new Map(Object.entries(USUAL));
  for (const offer of allOffers(ruleset).filter((one) => !letters.has(offerId(one)))) {
    const used =
      TAKEN +
      (ruleset.movement.combine.length > 0 ? JOIN_KEY : '') +
      [...letters.values()].join('');
    const letter = Array.from(offer.label.toUpperCase() + ALPHABET).find(
      (one) => ALPHABET.includes(one) && !used.includes(one),
    );
    if (letter) letters.set(offerId(offer), letter);
  }
  return letters;
}
