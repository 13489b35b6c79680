import type { ForceFact, Input } from '../../../rules/formulas/inputs';
import { forceWords, keeperOf, type Setting } from './cast';
import { inputTerm, type Term } from './terms';

// What a rulebook calls the values of a command, a side or the game.

/** Reads as `has lost` 4 `units`, and then anything `after`. */
interface Tally {
  verb: string;
  thing: string;
  after?: string;
  /** The fact that it is a part of. */
  outOf?: ForceFact;
}

const TALLIES: Record<Exclude<ForceFact, 'number'>, Tally> = {
  units: { verb: 'has', thing: 'unit', after: ' on the table', outOf: 'startUnits' },
  lostUnits: { verb: 'has lost', thing: 'unit', outOf: 'startUnits' },
  startUnits: { verb: 'has fielded', thing: 'unit' },
  sp: { verb: 'has', thing: 'SP', after: ' left', outOf: 'startSp' },
  lostSp: { verb: 'has lost', thing: 'SP', outOf: 'startSp' },
  startSp: { verb: 'has fielded', thing: 'SP' },
  exited: { verb: 'has led', thing: 'unit', after: ' off the board', outOf: 'startUnits' },
  reserves: { verb: 'has', thing: 'unit', after: ' in reserve' },
  commanders: { verb: 'has', thing: 'commander', after: ' left' },
  lostCommanders: { verb: 'has lost', thing: 'commander' },
  objectives: { verb: 'holds', thing: 'objective point' },
};

function tallyTerm({ verb, thing, after = '', outOf }: Tally, force: string): Term {
  const who =
    force === 'the game'
      ? `the two sides ${verb.replace('has', 'have').replace('holds', 'hold')}`
      : `${force} ${verb}`;
  const things = thing === 'SP' ? thing : `${thing}s`;
  const counts = (quantity: string, isOne: boolean): string =>
    `${who} ${quantity} ${isOne ? thing : things}${after}`;
  const one = thing === 'SP' ? 'any' : /^[aeiou]/i.test(thing) && thing !== 'unit' ? 'an' : 'a';
  return {
    amount: `the number of ${things} that ${who}${after}`,
    each: `${thing} that ${who}${after}`,
    holds: (not) => counts(not ? 'no' : one, !not),
    counts,
    ...(outOf && { outOf: `${force} ${outOf}` }),
    isTally: true,
    isWhole: true,
  };
}

function forceTerm({ kind, id, name }: Input, force: string, { fights, rules }: Setting): Term {
  if (kind === 'trait' || kind === 'type')
    return tallyTerm({ verb: 'has', thing: `${name} unit`, after: ' on the table' }, force);
  if (kind === 'marker') {
    const holds = (not: boolean): string =>
      force === 'the game'
        ? `${not ? 'not ' : ''}every unit is marked ${name}`
        : `${force} is ${not ? 'not ' : ''}marked ${name}`;
    return { amount: '', holds, isTest: true, isWhole: true };
  }
  if (kind === 'counter') {
    const keeper = keeperOf(rules, id);
    const isTotal = keeper === null || (keeper === 'command' && !force.endsWith('command'));
    return { amount: `${force}’s ${isTotal ? 'total ' : ''}${name}`, isWhole: true };
  }
  if (kind !== 'fact') {
    const whose = force === 'the command' ? 'the' : `${force}’s`;
    return { amount: `${whose} commander’s ${name}`, isWhole: true };
  }
  if (id !== 'number')
    return { ...tallyTerm(TALLIES[id as keyof typeof TALLIES], force), key: `${force} ${id}` };
  const [first, second] = fights.sideNames;
  return {
    amount: `(0 if ${force} is ${first}, or else 1)`,
    holds: (not) => `${force} is ${not ? first : second}`,
    isTest: true,
    isWhole: true,
  };
}

/** Any input, whoever it belongs to. */
export function termOf(input: Input, setting: Setting, isWhole: boolean): Term {
  const { cast, rules, fights } = setting;
  const role = input.role ?? 'attacker';
  const of = input.of ?? (input.kind === 'counter' ? keeperOf(rules, input.id) : null);
  if (!of) return inputTerm(input, cast.names[role], isWhole, fights.squareWords[0]);
  const term = forceTerm(input, forceWords(cast, role, of), setting);
  return input.kind === 'stat' ? { ...term, isWhole } : term;
}
