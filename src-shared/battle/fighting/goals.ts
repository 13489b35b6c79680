import { readCell } from '../../combat/cells';
import { isTrue } from '../../rules/formulas/evaluate';
import { fightScope, inputsIn, type Input } from '../../rules/formulas/inputs';
import { namesIn, parseFormula, type Formula, type Operator } from '../../rules/formulas/parse';
import type { Harm } from '../../rules/schema/effect';
import type { Moment } from '../../rules/schema/moment';
import type { Ruleset } from '../../rules/schema/ruleset';
import { SIDES, otherSide, type Side } from '../../rules/schema/side';
import { bestOf } from '../../util/lists';
import { memoize } from '../../util/memoize';
import type { Claim } from '../state/command';
import { forcesIn } from '../state/forces';
import type { Situation } from '../state/state';
import { concerns, possibleAt, procedureOf } from './moments';
import { calculationIn, forceAlone, type FightFacts } from './values';

// A side's own ways to win or lose are moments like any other. Here they are read back out of their
// procedures, so that the screen can say how each side stands and the computer can play for them.

/** One comparison within a goal: `Units lost`, 2 of 4. */
export interface GoalPart {
  /** What is measured, where it is a single value. */
  input: Input | null;
  label: string;
  value: number;
  /** The value at which it holds. */
  target: number;
  /** It is met by rising to its target, and not by falling to it. */
  rises: boolean;
}

export interface Goal {
  moment: Moment;
  /** Its procedure's. */
  name: string;
  /** Meeting it wins the battle for the side. Otherwise it loses. */
  wins: boolean;
  /** None where dice or a single unit decide it. */
  parts: GoalPart[];
  /** From 0 to 1, which it is only when it is met. */
  progress: number;
}

/** A step that wins or loses. `test` is all that it waits for, or `null` if that is not known beforehand. */
interface Ending {
  moment: Moment;
  name: string;
  wins: boolean;
  test: { source: string; formula: Formula } | null;
}

function endingsIn(harms: readonly Harm[]): boolean[] {
  const kinds = harms.flatMap(({ directions = [] }) =>
    directions.map((one) => ('effect' in one ? one.effect : one).kind),
  );
  return [true, false].filter((wins) => kinds.includes(wins ? 'win' : 'lose'));
}

const endingsOf = memoize((ruleset: Ruleset): Ending[] =>
  ruleset.moments.flatMap((moment) => {
    const { name, steps } = procedureOf(moment, ruleset);
    const stated = steps.flatMap((step): Ending[] => {
      if (step.do !== 'apply') return [];
      const { defender = [] } = readCell([], step.effect, ruleset) ?? {};
      const source = [moment.when, step.when]
        .filter((one) => one !== undefined)
        .map((one) => `(${one})`)
        .join(' and ');
      const { formula } = parseFormula(source || 'true', fightScope(ruleset));
      const test =
        formula && moment.for !== 'unit' && step.times === undefined ? { source, formula } : null;
      return defender.flatMap(({ kind }) =>
        kind === 'win' || kind === 'lose' ? { moment, name, wins: kind === 'win', test } : [],
      );
    });
    const byChance = endingsIn(possibleAt(moment, ruleset)).filter(
      (wins) => !stated.some((one) => one.wins === wins),
    );
    return [...stated, ...byChance.map((wins) => ({ moment, name, wins, test: null }))];
  }),
);

const MIRRORED: Partial<Record<Operator, Operator>> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '=': '=',
};

/** How near a formula is to holding, and the comparisons that say so. */
function measure(
  view: Situation,
  fight: FightFacts,
  source: string,
  formula: Formula,
): Pick<Goal, 'parts' | 'progress'> {
  const { ruleset } = view;
  const valueOf = (one: Formula): number => calculationIn(ruleset, one)({ view, fight });
  const holds = isTrue(valueOf(formula));
  const plain = { parts: [], progress: Number(holds) };
  if (formula.kind !== 'operation') return plain;
  const { operator, of } = formula;
  if (operator === 'and' || operator === 'or') {
    const all = of.map((one) => measure(view, fight, source, one));
    const progress = (operator === 'and' ? Math.min : Math.max)(...all.map((one) => one.progress));
    // What can never hold, such as a rule for the other side, is not worth showing.
    const isRuledOut = operator === 'and' && all.some((one) => one.progress < 0);
    return { parts: isRuledOut ? [] : all.flatMap(({ parts }) => parts), progress };
  }
  const [left, right] = of;
  if (!left || !right || !MIRRORED[operator]) return plain;
  const [measured, bound, way] =
    left.kind === 'number' ? [right, left, MIRRORED[operator]] : [left, right, operator];
  const names = namesIn(measured);
  const input = measured.kind === 'name' ? (inputsIn(ruleset, measured.text)[0] ?? null) : null;
  if (input?.id === 'number') return { parts: [], progress: holds ? 1 : -1 };
  const [value, limit] = [valueOf(measured), valueOf(bound)];
  const rises = way === '=' ? limit > 0 : way === '>' || way === '>=';
  const target = rises
    ? way === '>'
      ? Math.floor(limit) + 1
      : Math.ceil(limit)
    : way === '<'
      ? Math.ceil(limit) - 1
      : Math.floor(limit);
  const label = input?.name ?? source.slice(names[0]?.from, names.at(-1)?.to);
  const nearness = rises ? value / Math.max(1, target) : 1 / (1 + Math.abs(value - target));
  return {
    parts: [{ input, label, value, target, rises }],
    progress: holds ? 1 : Math.max(0, Math.min(0.99, nearness)),
  };
}

/** Every way in which a side's own moments can win or lose it the battle, as things stand. */
export function goalsOf(view: Situation, side: Side): Goal[] {
  return endingsOf(view.ruleset).flatMap(({ test, ...condition }): Goal[] => {
    const { moment } = condition;
    const forces = forcesIn(view, { side }, moment.for === 'side' ? 'side' : 'command').filter(
      (one) => concerns(moment, one),
    );
    const measured = forces.map((force) =>
      test
        ? measure(view, forceAlone(view, force), test.source, test.formula)
        : { parts: [], progress: 0 },
    );
    const nearest =
      moment.for === 'game' ? undefined : bestOf(measured, ({ progress }) => progress);
    return nearest && nearest.progress >= 0 ? [{ ...condition, ...nearest }] : [];
  });
}

/** What the goals that are met now would claim. */
export function claimsByGoals(view: Situation, isWanted: (goal: Goal) => boolean): Claim[] {
  return SIDES.flatMap((side) =>
    goalsOf(view, side)
      .filter((goal) => goal.progress === 1 && isWanted(goal))
      .map(({ wins, name }) => ({ winner: wins ? side : otherSide(side), why: name })),
  );
}

/** Whether a rule ends the battle only by what can be read off the table, and so can be judged again. */
export function isJudgedBySight({ ruleset }: Situation, why: string | undefined): boolean {
  const own = endingsOf(ruleset).filter(({ name }) => name === why);
  return own.length > 0 && own.every(({ test }) => test);
}
