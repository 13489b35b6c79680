import { z } from 'zod';
import type { FightRole, Input } from '../../rules/formulas/inputs';
import { IN_SP } from '../../rules/schema/effect';
import { memoize, memoizePair } from '../../util/memoize';
import { counted } from '../../util/words';
import { anyEffect } from '../forecasts';
import type { CombatRules, Mechanic, Outcome, Resolution, Strike } from '../mechanic';
import type { WorkingStep } from '../views';
import { compile } from './compile';
import { diceIn, handfulsIn, linesSchema, stepsIn } from './lines';
import { mostDice, startingSlots, type Program, type Slots } from './program';
import type { Run } from './resolve';
import { procedureRulebook } from './rulebook';
import type { Procedure } from './schema';
import { inputsFrom, runStrike, strikeOdds } from './strikes';
import { describeOutcome, tell } from './tell';
import { valueReadSchema, valuesByOwner, valuesRead } from './values';

export const procedureBreakdownSchema = z.strictObject({
  mechanic: z.literal('procedure'),
  /** The procedure's name. */
  table: z.string(),
  /** The values that it read, each with its modifiers. */
  values: z.array(valueReadSchema),
  lines: linesSchema,
  nature: z.enum(['nothing', 'markers', 'more']),
  harmsStriker: z.boolean(),
});
export type ProcedureBreakdown = z.infer<typeof procedureBreakdownSchema>;

/** The procedure must have passed its checks under these rules. */
export const programOf = memoizePair(({ steps }: Procedure, rules: CombatRules): Program =>
  compile(steps, rules),
);

const valuesNamed = memoize(({ inputs }: Program): Input[] =>
  inputs.filter(({ kind }) => kind !== 'card'),
);

function natureOf({ target, striker }: Outcome): ProcedureBreakdown['nature'] {
  const harms = [target, striker].filter(anyEffect);
  if (harms.length === 0) return 'nothing';
  return harms.some((harm) => anyEffect({ ...harm, markers: [] })) ? 'more' : 'markers';
}

/** `5 dice`, where a side's first roll does not depend on any other. */
function firstRoll(program: Program, slots: Slots, role: FightRole): string {
  const roll = program.instructions.find((step) => step.do === 'roll' && step.by === role);
  const isKnown =
    roll?.do === 'roll' && roll.reads.every((slot) => slot >= program.instructions.length);
  if (!isKnown) return '';
  const count = (roll.when?.(slots) ?? true) ? Math.max(0, roll.count(slots)) : 0;
  const die = roll.die(slots);
  return counted(die ? Math.min(count, mostDice(program, roll.at, die)) : 0, 'die', 'dice');
}

export function resolutionOfRun(
  procedure: Procedure,
  strike: Strike,
  rules: CombatRules,
  { outcome, story }: Run,
): Resolution<ProcedureBreakdown> {
  const { target, striker } = outcome;
  const working: ProcedureBreakdown = {
    mechanic: 'procedure',
    table: procedure.name,
    values: valuesRead(programOf(procedure, rules).inputs, strike),
    lines: tell(story, rules),
    nature: natureOf(outcome),
    harmsStriker: Boolean(anyEffect(striker)),
  };
  const score = target.spLoss + (target.fallBack?.squares ?? 0);
  return { target, striker, working, result: describeOutcome(outcome, rules), score };
}

export const bySteps: Mechanic<Procedure, ProcedureBreakdown> = {
  kind: 'procedure',
  name: 'Procedure',
  rulebook: procedureRulebook,
  picks: null,
  columns: null,
  parties: null,
  valuesAreDice: false,
  reply: ({ reply }) => reply,
  strength: () => IN_SP,
  reads: (procedure, rules) => valuesNamed(programOf(procedure, rules)),

  working: {
    schema: procedureBreakdownSchema,
    dice: ({ lines }) => diceIn(lines),
    view({ table, values, lines, nature }) {
      const items = valuesByOwner(values).map((text) => ({ text }));
      const read: WorkingStep[] =
        items.length > 0 ? [{ kind: 'list', label: 'Values', items }] : [];
      const steps = [...read, ...stepsIn(lines)];
      const endsWithResult = lines.at(-1)?.kind === 'reading' || lines.at(-1)?.kind === 'rows';
      if (nature === 'nothing' && !endsWithResult) {
        steps.push({ kind: 'reading', label: table, text: 'No effect' });
      }
      return {
        showsPools: false,
        steps,
        handfuls: handfulsIn(lines),
      };
    },
    nature: ({ nature }) => nature,
    harmsStriker: ({ harmsStriker }) => harmsStriker,
  },

  totals(procedure, strike, rules) {
    const program = programOf(procedure, rules);
    const slots = startingSlots(program, inputsFrom(strike, program));
    return {
      striker: firstRoll(program, slots, 'attacker'),
      target: firstRoll(program, slots, 'defender'),
    };
  },

  *resolve(procedure, strike, rules) {
    return resolutionOfRun(
      procedure,
      strike,
      rules,
      yield* runStrike(programOf(procedure, rules), strike),
    );
  },

  forecast: (procedure, strike, rules, effort, simulation) =>
    strikeOdds(programOf(procedure, rules), strike, effort, simulation),
};
