import { knowsDirections } from '../rules/directionWords';
import type { EffectNames } from '../rules/schema/effect';
import type { NamedList } from '../rules/schema/fields';
import type { Speech } from '../rules/speech';

// The effects that a ruleset allows, as the words that would be typed for them.

export interface Offer {
  text: string;
  /** What it is, in a few words. */
  detail: string;
}

function each(things: NamedList = [], detail: string, words: (name: string) => string): Offer[] {
  return things.flatMap(({ name }) =>
    name.trim() === '' ? [] : { text: words(name.trim()), detail },
  );
}

function fixed(details: Record<string, string>): Offer[] {
  return Object.entries(details).map(([text, detail]) => ({ text, detail }));
}

/** For unit types, or for traits. */
export function arrivalOffers(kinds: NamedList | undefined): Offer[] {
  return each(kinds, 'Reserves of that kind come on', (name) => `2 ${name} arrive`);
}

function directionOffers({ counters, traits }: EffectNames): Offer[] {
  return [
    ...fixed({
      Hold: 'It loses this action',
      '1 extra move': 'With no test and no cost',
      'Act again': 'Another whole order',
      'End command’s go': 'The rest of its command may not act',
      'End side’s go': 'The rest of its side may not act',
      'End turn': 'Nobody else acts in this turn',
      Shoot: 'At its enemy, at once',
      Pursue: 'Follows an enemy that falls back, and fights again',
      Arrive: 'Reserves come on',
      'd3 units arrive': 'So many reserves come on',
    }),
    ...arrivalOffers(traits),
    ...each(counters, 'Sets the counter', (name) => `${name} = d6`),
    ...fixed({
      Win: 'Its side wins the battle',
      Lose: 'Its side loses the battle',
      'End battle': 'As if time had run out',
      '"Words for the players"': 'Shown, and logged',
      'Command: Retire': 'Falls on its whole command',
      'Side: Retire': 'Falls on its whole side',
      'Enemy side: Retire': 'Falls on the other side',
      'One unit: 1 SP': 'Falls on one, drawn by lot',
      'One enemy unit: 1 SP': 'Falls on one, drawn by lot',
    }),
  ];
}

/** At a moment, those that direct play come first. */
export function effectOffers(names: EffectNames, speech: Speech = 'fight'): Offer[] {
  const { markers, counters, tables = [], procedures = [] } = names;
  const directions = knowsDirections(names) ? directionOffers(names) : [];
  const usual = [
    ...fixed({ '1 SP': 'A loss', '2 SP': 'A loss' }),
    ...each(markers, 'Gains the marker', (name) => name),
    ...fixed({
      Retire: 'Falls back, keeping its facing',
      'Retire 2': 'Two squares',
      Retreat: 'Falls back and turns away',
      'Retreat 2': 'Two squares',
      Eliminated: 'Leaves the battle',
      Exchange: 'Eliminated, and its enemy loses as many SP',
      '1 SP or Retire': 'Its owner chooses',
      'd3 SP': 'A rolled loss',
      'Regain 1 SP': 'Up to what it started with',
      Advance: 'Into the square that its enemy left',
      'Fight again': 'Another round at once',
    }),
    ...each(markers, 'Loses the marker', (name) => `Remove ${name}`),
    ...each(counters, 'Lowers the counter', (name) => `${name} −1`),
    ...each(counters, 'Raises the counter', (name) => `${name} +1`),
    ...each([...tables, ...procedures], 'A further roll', (name) => `Roll on ${name}`),
  ];
  return speech === 'fight' ? [...usual, ...directions] : [...directions, ...usual];
}
