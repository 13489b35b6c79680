import { seededChance, type Chance } from '../../../dice/generator';
import { rollOut } from '../../../dice/roll';
import { meansNothing } from '../../../rules/effectWords';
import { describeAmount } from '../../../rules/formulas/evaluate';
import { FIGHT_ROLES, isYesOrNo, type FightRole, type Input } from '../../../rules/formulas/inputs';
import { bestOf, count, inRuns, sum } from '../../../util/lists';
import { assertDefined } from '../../../util/result';
import { capitalised, present, sentences } from '../../../util/words';
import { anyEffect } from '../../forecasts';
import { handful, type ExampleLine, type WorkingStep } from '../../views';
import { stepsIn } from '../lines';
import { appliedBy } from '../program';
import { runProgram, type Run } from '../resolve';
import { describeOutcome, tell } from '../tell';
import type { Glossary } from './glossary';
import { joined, plainText, say } from './phrases';
import { withPlainSums } from './sums';
import { inputTerm } from './terms';

// A worked example is one real run, picked from many on seeded dice.

const TRIES = 80;
const NAMES = { attacker: 'Attacker', defender: 'Target' };
/** A row of more dice than this is slow to follow. */
const MOST_DICE = 7;

interface Trial extends Run {
  values: number[];
  /** How many of them are not the typical ones. */
  unusual: number;
}

/** Half the trials use typical values. The rest vary some, in case those lead to nothing. */
function trial(
  { program }: Glossary,
  usual: readonly number[],
  chance: Chance,
  isVaried: boolean,
): Trial {
  const values = program.inputs.map((input, at) => {
    const value = usual[at] ?? 0;
    if (!isVaried || input.kind === 'card' || chance.die(2) === 1) return value;
    return isYesOrNo(input) ? 1 : value + chance.die(3);
  });
  const unusual = values.filter((value, at) => value !== usual[at]).length;
  return { ...rollOut(runProgram(program, values, NAMES), chance), values, unusual };
}

/** Something must happen, to a unit that lives to show it, and as many steps as can should do something. */
function merit({ outcome, story, unusual }: Trial): number {
  const harms = [outcome.target, outcome.striker];
  const busy = story.filter((one) => {
    if (one.did === 'cancel') return one.cancelled.length > 0;
    if (one.did === 'score') return one.scoring.length > 0;
    if (one.did === 'reroll') return one.before.join() !== one.after.join();
    if (one.did === 'group') return one.grouping.groups.length > 0;
    if (one.did === 'read') return Object.values(one.cell.consequence.sure).some(anyEffect);
    return one.did === 'apply' ? appliedBy(one.step, one.slots)[1] > 0 : true;
  });
  const steps = new Set(busy.flatMap((one) => ('step' in one ? one.step : []))).size;
  const isDrastic = harms.some(({ eliminated, spLoss }) => eliminated || spLoss > 4);
  const repeats = busy.length - steps;
  return (
    100 * Number(harms.some(anyEffect)) +
    steps -
    2 * Number(isDrastic) -
    0.6 * unusual -
    0.1 * repeats
  );
}

/** `Attacker: Melee 5, To hit 4. Target: Save 4, not Horse.` */
export function describeValues(
  glossary: Glossary,
  given: readonly (readonly [Input, number])[],
): string {
  const told = (role: Input['role']): string[] =>
    given
      .filter(([input]) => input.role === role && input.kind !== 'card')
      .map(([input, value]) =>
        isYesOrNo(input)
          ? plainText(inputTerm(input, '', true).holds?.(value === 0) ?? '').replace(/^ is /, '')
          : `${glossary.nameOf(input)}\u00a0${describeAmount(value)}`,
      );
  const nameOf = (role: FightRole): string =>
    capitalised(glossary.cast.names[role].replace(/^(?:the|its) /, ''));
  return sentences(
    ...FIGHT_ROLES.map(
      (role) => told(role).length > 0 && `${nameOf(role)}: ${told(role).join(', ')}.`,
    ),
    told(null).length > 0 && `${told(null).join(', ')}.`,
  );
}

function linesOf(step: WorkingStep): ExampleLine[] {
  switch (step.kind) {
    case 'dice':
      return [{ lead: step.handful.label, handful: step.handful, words: step.after ?? '' }];
    case 'rows':
      return present([
        ...step.rows.flatMap(({ label, text, groups }) =>
          groups.map((dice) => ({
            lead: 'Group',
            handful: handful('Group', dice, step.faces),
            words: say`= ${`${sum(dice)}`}, meets ${label}: ${[{ bold: text }]}`,
          })),
        ),
        step.missed && { lead: 'Group', words: step.missed, small: true },
      ]);
    case 'reading':
      return [
        {
          lead: '',
          words: [
            `${step.label}${step.label.includes(':') ? ' →' : ':'} `,
            { bold: meansNothing(step.text) ? 'No effect' : step.text },
          ],
          small: true,
        },
      ];
    case 'note':
      return [{ lead: '', words: step.text, small: true }];
    default:
      return [];
  }
}

/** Lines of words that follow one another run on as one. */
function runOn(lines: readonly ExampleLine[]): ExampleLine[] {
  return inRuns(lines, (line, before) => !line.lead && !before.lead).map(([first, ...rest]) => ({
    ...first,
    words: joined(
      [first, ...rest].map(({ words }) => words),
      '. ',
    ),
  }));
}

export function exampleOf(glossary: Glossary): ExampleLine[] {
  const { program, rules, fights } = glossary;
  const usual = program.inputs.map((input) =>
    Math.min(input.kind === 'pool' ? MOST_DICE : Infinity, fights.typical(input)),
  );
  const chance = seededChance(1);
  const trials = count(TRIES).map((at) => trial(glossary, usual, chance, at >= TRIES / 2));
  const { values, story, outcome } = assertDefined(bestOf(trials, merit), 'a trial');
  const given = program.inputs.map((input, at) => [input, values[at] ?? 0] as const);
  const result = describeOutcome(outcome, rules).replace('; Defender:', '; Target:');
  return present([
    given.some(([{ kind }]) => kind !== 'card') && {
      lead: 'Values',
      words: describeValues(glossary, given),
      small: true,
    },
    ...runOn(stepsIn(tell(story.map(withPlainSums), rules)).flatMap(linesOf)),
    {
      lead: 'Result',
      words: [{ bold: anyEffect(outcome.striker) ? result : `Target: ${result}` }],
    },
  ]);
}
