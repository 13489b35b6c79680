import type { Input } from '../../../rules/formulas/inputs';
import type { NeighbourCount } from '../../../rules/schema/values';
import type { Words } from '../../../util/words';
import { articleFor, bold, say } from './phrases';

// What a rulebook calls each name in a formula.

export interface Term {
  /** As a number: `the target’s Save`. */
  amount: Words;
  /** To follow "for each". With none, it is `point of` the amount. */
  each?: Words;
  /** That it is not 0, or with `not` that it is. */
  holds?: (not: boolean) => Words;
  /** That it comes to a quantity, such as `at least 4`: `the side has lost at least 4 units`. */
  counts?: (quantity: string, isOne: boolean) => string;
  /** The `key` of the term that it is a share of. */
  outOf?: string;
  key?: string;
  /** It is only ever 1 or 0, and reads best by `holds`. */
  isTest?: boolean;
  /** It is never below 0, so that `> 0` says no more than `holds`. */
  isTally?: boolean;
  isWhole: boolean;
}

/** One of those that a count takes in: `friend beside the target`. With no `who`, the unit's own. */
export function describeNeighbour(
  count: NeighbourCount,
  who: string | null,
  square: string,
): string {
  if (count === 'enemiesAdjacent') return `enemy in contact${who ? ` with ${who}` : ''}`;
  if (count === 'friendsWith') return `friend in ${who ? `${who}’s` : 'its'} ${square}`;
  return `friend ${count === 'friendsBeside' ? 'beside' : 'behind'} ${who ?? ''}`.trim();
}

/** `this is turn 3 or later`, for `at least 3`. */
function turnWords(quantity: string): string {
  const words = quantity
    .replace(/^at least (.+)/, 'turn $1 or later')
    .replace(/^at most (.+)/, 'turn $1 or earlier')
    .replace(/^exactly/, 'turn')
    .replace(/^more than/, 'after turn')
    .replace(/^fewer than/, 'before turn');
  return `this is ${words}`;
}

function factTerm(id: string, who: string, square: string): Omit<Term, 'isWhole'> {
  const is = (state: string) => (not: boolean) => `${who} is ${not ? 'not ' : ''}${state}`;
  switch (id) {
    case 'range':
      return { amount: 'the range', each: `${square} of range` };
    case 'turn':
      return { amount: 'the turn number', counts: turnWords, key: id };
    case 'lastTurn':
      return { amount: 'the turn limit', key: id };
    case 'justLost':
      return {
        amount: 'the SP just lost',
        each: 'SP just lost',
        counts: (quantity) => `${who} has just lost ${quantity} SP`,
      };
    case 'commanderDistance':
      return {
        amount: `${who}’s distance from its commander`,
        each: `${square} of ${who}’s distance from its commander`,
        counts: (quantity, isOne) =>
          `${who} is ${quantity.replace('fewer', 'less')} ${square}${isOne ? '' : square === 'hex' ? 'es' : 's'} from its commander`,
      };
    case 'sp':
      return {
        amount: `${who}’s SP left`,
        each: `SP that ${who} has left`,
        counts: (quantity) => `${who} has ${quantity} SP left`,
        outOf: `${who} startSp`,
      };
    case 'startSp':
      return {
        amount: `${who}’s starting SP`,
        each: `SP that ${who} started with`,
        key: `${who} startSp`,
      };
    case 'moved':
      return {
        amount: `${who}’s distance moved`,
        each: `${square} of ${who}’s distance moved`,
        holds: (not) => `${who} has ${not ? 'not ' : ''}moved`,
        isTally: true,
      };
    case 'cover':
    case 'height':
      return {
        amount: `${who}’s ${id}`,
        each: `level of ${who}’s ${id}`,
        holds: is(id === 'cover' ? 'in cover' : 'on high ground'),
        isTally: true,
      };
    case 'friendsBeside':
    case 'friendsBehind':
    case 'friendsWith':
    case 'enemiesAdjacent': {
      const each = describeNeighbour(id, who, square);
      return {
        amount: `the number of ${each.replace(/^friend/, 'friends').replace(/^enemy/, 'enemies')}`,
        each,
        holds: (not) => `there is ${not ? 'no' : articleFor(each)} ${each}`,
        isTally: true,
      };
    }
    default:
      return { amount: '', holds: is(`attacked in the ${id}`), isTest: true };
  }
}

/** `who` is the unit that it belongs to, such as `the target`. */
export function inputTerm(
  { kind, id, name }: Input,
  who: string,
  isWhole: boolean,
  square = 'square',
): Term {
  if (kind === 'fact') return { ...factTerm(id, who, square), isWhole: true };
  if (kind !== 'trait' && kind !== 'marker' && kind !== 'type') {
    return { amount: `${who}’s ${name}`, isWhole };
  }
  const holds = (not: boolean): string => `${who} is ${not ? 'not ' : ''}${name}`;
  return { amount: '', holds, isTest: true, isWhole: true };
}

/** Words that authors often use in the singular, for a count of one die. */
const NOUNS = /^(?:hit|miss|wound|save|kill|success|failure|casualty|loss|six|critical)$/i;

/** `casualty` for `casualties`, or `null` for a name that is not plainly a noun. */
function singularOf(name: string): string | null {
  if (NOUNS.test(name)) return name;
  if (!/^[a-z ]+[^sui ]s$/i.test(name) || /^(?:on|in|at|to|for|against) /i.test(name)) return null;
  return name
    .replace(/(?<=\w[^aeiou])ies$/, 'ys')
    .replace(/(?<=ss|x|ch|sh)es$/, 's')
    .slice(0, -1);
}

export interface CountTerm extends Term {
  /** What a die that passes is: `is a hit`, `counts as saved`. */
  verdict: Words;
  /** What can follow "not", as in `each hit not saved`. */
  participle: Words | null;
  /** Its name, if that is a plural such as `hits`. */
  plural: Words | null;
}

/** `isTaken` says whether another step has a name, which this one's singular must then avoid. */
export function countTerm(name: string, isTaken: (name: string) => boolean): CountTerm {
  const one = singularOf(name);
  const shared = { isTally: true, isWhole: true };
  if (one && (one === name || !isTaken(one))) {
    return {
      ...shared,
      amount: one === name ? say`the ${bold(name)} count` : bold(name),
      each: bold(one),
      holds: (not) => say`there is ${not ? 'no' : 'at least one'} ${bold(one)}`,
      verdict: say`is ${articleFor(one)} ${bold(one)}`,
      participle: null,
      plural: one === name ? null : bold(name),
    };
  }
  const isParticiple = /\w{2}[^e]ed$/.test(name);
  const participle = isParticiple ? bold(name) : say`counted as ${bold(name)}`;
  const dice = (noun: string): Words =>
    isParticiple ? say`${participle} ${noun}` : say`${noun} ${participle}`;
  return {
    ...shared,
    amount: say`the number of ${dice('dice')}`,
    each: dice('die'),
    holds: (not) => say`${not ? 'no' : 'at least one'} die counts as ${bold(name)}`,
    verdict: say`counts as ${bold(name)}`,
    participle,
    plural: null,
  };
}
