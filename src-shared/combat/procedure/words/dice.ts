import { roundedDown } from '../../../rules/formulas/evaluate';
import type { Formula } from '../../../rules/formulas/parse';
import type { NamedDie } from '../../../rules/schema/values';
import { LIMITS } from '../../../util/limits';
import { figure, listed, present } from '../../../util/words';
import { describeFace, fixedDie, namedDie } from '../faces';
import { isPool, mostDice } from '../program';
import { inWords } from '../resolve';
import type { StepOf } from '../schema';
import { doing } from './cast';
import { GRIP } from './formulas';
import type { Glossary } from './glossary';
import { articleFor, bold, joined, plainText, say, type Phrase } from './phrases';
import { numberIn, operandsOf } from './shapes';

// The steps that roll dice and look at them. Each gives its sentences, without capitals or stops.

/** How a sentence refers to a handful. */
export interface Mention {
  /** `the target’s dice that are left`, or `null` where it is the handful just rolled. */
  dice: string | null;
  isOneDie: boolean;
  hasSymbols: boolean;
}

export function namedDieOf({ die }: StepOf<'roll'>, { rules }: Glossary): NamedDie | undefined {
  return rules.dice?.find((one) => namedDie(one) === fixedDie(die, rules));
}

/** `d6` or `Battle die`, and what several are called. */
function dieNames(step: StepOf<'roll'>, glossary: Glossary): [one: string, many: string] {
  const stem = namedDieOf(step, glossary)?.name.replace(/(?:^| )di(?:e|ce)$/i, '');
  if (stem !== undefined) return [`${stem} die`.trim(), `${stem} dice`.trim()];
  const faces = fixedDie(step.die, glossary.rules)?.faces.length;
  return faces ? [`d${faces}`, `d${faces}`] : ['die', 'dice'];
}

function howMany(step: StepOf<'roll'>, count: Formula, glossary: Glossary): Phrase {
  const [one, many] = dieNames(step, glossary);
  const single = `${articleFor(one)} ${one}`;
  const fixed = numberIn(count);
  if (fixed !== null) {
    const dice = Math.max(0, roundedDown(fixed));
    return [dice === 1 ? single : `${dice}${one === many ? '' : ' '}${many}`];
  }
  if (glossary.words.isTest(count)) return say`${single} if ${glossary.words.test(count)}`;
  const each = glossary.each(count);
  if (!each) return say`this many ${many}: ${glossary.words.whole(count)}`;
  const own = `${glossary.cast.names[step.by ?? 'attacker']}’s`;
  const isOwn = glossary.cast.subject === null && plainText(each).includes(own);
  return say`${single} for each ${isOwn ? plainText(each).replace(own, 'its') : each}`;
}

export function rollWords(step: StepOf<'roll'>, at: number, glossary: Glossary): Phrase[] {
  const { program, rules, words } = glossary;
  const count = glossary.parse(step.count ?? 1, at);
  const die = fixedDie(step.die, rules);
  const isHeld = die && isPool(program, at) && numberIn(count) === null;
  const limit = isHeld ? `, up to ${mostDice(program, at, die)} dice` : '';
  const mostFaces = program.users[at]?.some((one) => one.do === 'group')
    ? LIMITS.groupsFaces
    : LIMITS.dieFaces;
  return present([
    say`${doing(glossary.cast, step.by ?? 'attacker', 'roll')} ${howMany(step, count, glossary)}${limit}`,
    !die &&
      say`the die has this many faces, up to ${`${mostFaces}`}: ${words.whole(glossary.parse(step.die ?? 0, at))}`,
  ]);
}

/** `reaches the target’s Save`, `shows foot or blast`. Nothing, where every die passes. */
function passing(step: StepOf<'count' | 'reroll'>, at: number, glossary: Glossary): Phrase {
  const { words } = glossary;
  const [least, most] = [step.atLeast, step.atMost].map((source) =>
    source === undefined ? null : glossary.parse(source, at),
  );
  const bound = (formula: Formula, verb: string, beyond: string): Phrase => {
    const fixed = numberIn(formula);
    return fixed === null
      ? say`${verb} ${words.whole(formula, GRIP.phrase)}`
      : say`shows ${figure(roundedDown(fixed))} or ${beyond}`;
  };
  const [needed, less] = most ? operandsOf(most, '-') : [];
  const isMissed = needed && numberIn(less) === 1 && words.isWhole(needed);
  const parts = present([
    step.faces && say`shows ${listed(step.faces.map(describeFace), 'or') || 'no face at all'}`,
    least && bound(least, 'reaches', 'more'),
    isMissed
      ? say`is below ${words.exact(needed, GRIP.phrase)}`
      : most && bound(most, 'is at most', 'less'),
  ]);
  return joined(parts, ' and ');
}

export function testWords(
  step: StepOf<'count' | 'reroll'>,
  at: number,
  { dice, isOneDie, hasSymbols }: Mention,
  glossary: Glossary,
): Phrase[] {
  const test = passing(step, at, glossary);
  const verdict =
    step.do === 'count' ? glossary.countTerm(step.name).verdict : 'is rolled again, once';
  const needsNumber = hasSymbols && (step.atLeast ?? step.atMost) !== undefined;
  const each = say`each${!dice && ' die'}${test.length > 0 && say` that ${test}`} ${verdict}`;
  const told =
    isOneDie && test.length > 0
      ? say`if ${dice ?? 'it'} ${test}, it ${verdict}`
      : say`${dice !== null && `of ${dice}, `}${each}`;
  return [say`${told}${needsNumber && '; a symbol never passes'}`];
}

export function sumWords(
  step: StepOf<'sum'>,
  at: number,
  { dice, isOneDie, hasSymbols }: Mention,
  glossary: Glossary,
): Phrase[] {
  const name = bold(inWords(step.name));
  const symbols = hasSymbols && ', counting a symbol as 0';
  const end = step.highest === undefined ? 'lowest' : 'highest';
  const call = say`${symbols}, and call that ${name}`;
  if (step[end] === undefined) {
    const whole = isOneDie
      ? `take ${dice ? `the score of ${dice}` : 'its score'}`
      : `add up ${dice ?? 'the dice'}`;
    return [isOneDie && !dice ? say`call its score ${name}${symbols}` : say`${whole}${call}`];
  }
  const kept = glossary.parse(step[end], at);
  const from = dice ? `of ${dice}` : 'dice';
  if (numberIn(kept) === 1) return [say`take the ${end} ${dice ? from : 'die'}${call}`];
  const some =
    numberIn(kept) === null
      ? say`the ${end} ${from}, as many as ${glossary.words.whole(kept, GRIP.phrase)}`
      : say`the ${end} ${glossary.words.whole(kept, GRIP.phrase)} ${from}`;
  return [say`add up ${some}${call}`];
}
