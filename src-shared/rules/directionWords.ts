import { folded } from '../util/words';
import { OTHERS, type Direction, type Others, type SimpleDirection } from './schema/direction';
import type { EffectNames } from './schema/effect';
import type { NamedList } from './schema/fields';

// Reads the effects that direct play, such as `Hold`, `2 extra moves` and `3 Infantry arrive`.

const SIMPLE: Record<SimpleDirection, RegExp> = {
  hold: /^holds?$/,
  actAgain: /^(?:may )?acts? again$/,
  shoot: /^shoots?$/,
  pursue: /^pursues?$/,
  win: /^wins?(?: the (?:battle|game))?$/,
  lose: /^loses?(?: the (?:battle|game))?$/,
  endBattle: /^(?:ends? (?:the )?(?:battle|game)|(?:the )?(?:battle|game) ends)$/,
};

const EXTRA_MOVES = /^(?:(\d+) |an )?(?:extra|more) moves?$/;
const END_GO = /^ends? (?:the |its )?(?:(command|side)(?:['’]?s)? (?:go|turn)|(go)|turn)$/;
const ARRIVE = /^(?:(\d+) )?(?:(.+) )?arrives?$/;
const SET_COUNTER = /^(?:set )?(.+?) ?(?:=| to ) ?(\d+)$/;
const QUOTATION = /^["“„](.+)["”“]\.?$/s;

/** `Side:` and the like, which pass on the effects that follow. */
export const OTHERS_WORDS = new RegExp(`^(${Object.values(OTHERS).join('|')}) ?: ?`, 'i');

/**
 * Rules with moments or decks have these effects anywhere. Others have them only in the steps of
 * procedures, so that a table's cell that says Hold or Win stays words for the players.
 */
export function knowsDirections({
  procedures = [],
  decks = [],
  moments = [],
  inTable,
}: EffectNames): boolean {
  return decks.length + moments.length > 0 || (procedures.length > 0 && !inTable);
}

/** `words` are folded. A name comes before an id. */
export function idNamed(words: string, things: NamedList = []): string | undefined {
  const named = things.find(({ name }) => folded(name) === words);
  return (named ?? things.find(({ id }) => id.toLowerCase() === words))?.id;
}

function arrival(words: string, { unitTypes = [], traits = [] }: EffectNames): Direction | null {
  const [whole, units, who = 'units'] = ARRIVE.exec(words) ?? [];
  const of = idNamed(who, [...unitTypes, ...traits]);
  if (!whole || !(of ?? /^(?:all|units?|reserves?|reinforcements?)$/.test(who))) return null;
  return { kind: 'arrive', ...(units && { units: Number(units) }), ...(of && { of }) };
}

/** `words` are folded, with their numbers in figures. */
export function directionIn(words: string, names: EffectNames): Direction | null {
  if (!knowsDirections(names)) return null;
  const kind = (Object.keys(SIMPLE) as SimpleDirection[]).find((one) => SIMPLE[one].test(words));
  if (kind) return { kind };
  const [extra, moves = 1] = EXTRA_MOVES.exec(words) ?? [];
  if (extra) return { kind: 'extraMoves', moves: Number(moves) };
  const [ending, whose, go] = END_GO.exec(words) ?? [];
  if (ending)
    return { kind: 'endGo', of: whose === 'side' ? whose : (whose ?? go) ? 'command' : 'turn' };
  const [, name = '', to] = SET_COUNTER.exec(words) ?? [];
  const counter = idNamed(name, names.counters);
  return counter ? { kind: 'setCounter', counter, to: Number(to) } : arrival(words, names);
}

/** Words in quotation marks, kept as they were typed. */
export function sayingIn(phrase: string, names: EffectNames): Direction | null {
  const text = knowsDirections(names) && QUOTATION.exec(phrase.replace(OTHERS_WORDS, ''))?.[1];
  return text ? { kind: 'say', text } : null;
}

/** Whether a quotation has begun and not ended. */
export function isInQuotation(text: string): boolean {
  return (text.match(/["“”„]/g) ?? []).length % 2 === 1;
}

/** Whom a phrase passes its effect on to, and the rest of it. */
export function othersIn(phrase: string, names: EffectNames): { to: Others; rest: string } | null {
  const [heading, who = ''] = (knowsDirections(names) && OTHERS_WORDS.exec(phrase)) || [];
  const to = (Object.keys(OTHERS) as Others[]).find((one) => folded(OTHERS[one]) === folded(who));
  return heading && to ? { to, rest: phrase.slice(heading.length) } : null;
}
