import { calculationOf, describeAmount, roundedDown } from '../../../rules/formulas/evaluate';
import { inputNamed, type Input } from '../../../rules/formulas/inputs';
import {
  nameKey,
  namesIn,
  parseFormula,
  type Formula,
  type Scope,
} from '../../../rules/formulas/parse';
import type { FormulaSource } from '../../../rules/schema/values';
import { assertDefined } from '../../../util/result';
import type { CombatRules } from '../../mechanic';
import type { Amount, ShownAmount, Slots } from '../program';

const COMPARISONS = ['=', '<>', '<', '<=', '>', '>='];

/** Turns one program's formulas into functions of its slots: one for each step, and then one for each input. */
export class Formulas {
  readonly inputs: Input[] = [];
  readonly ceilings: number[];
  /** The slots that the step in hand has read so far. */
  read: number[] = [];
  private readonly slotsByName = new Map<string, number>();

  constructor(
    private readonly stepCount: number,
    private readonly rules: CombatRules,
  ) {
    this.ceilings = Array.from({ length: stepCount }, () => 0);
  }

  /** From now on, the name means what this step gives. */
  define(name: string, step: number): void {
    this.slotsByName.set(nameKey(name), step);
  }

  slotOf(name: string): number {
    const own = this.slotsByName.get(nameKey(name));
    return own ?? this.slotOfInput(assertDefined(inputNamed(this.rules, name), name));
  }

  slotOfInput(input: Input): number {
    const known = this.inputs.findIndex(({ key }) => key === input.key);
    return this.stepCount + (known < 0 ? this.inputs.push(input) - 1 : known);
  }

  private parse(source: FormulaSource): Formula {
    const scope: Scope = (name) =>
      this.slotsByName.has(nameKey(name)) || inputNamed(this.rules, name) ? null : name;
    return assertDefined(parseFormula(source, scope).formula, `a sound formula in ${source}`);
  }

  /** Of a count in `sixes > 0`, the odds need only know whether it is 0 or more. */
  private raiseCeilings(formula: Formula, ceiling: number): void {
    if (formula.kind === 'name') {
      const slot = this.slotOf(formula.text);
      if (slot < this.stepCount) this.ceilings[slot] = Math.max(this.ceilings[slot] ?? 0, ceiling);
    } else if (formula.kind === 'operation') {
      const { operator, of } = formula;
      const bound = COMPARISONS.includes(operator)
        ? of.find((one) => one.kind === 'number')
        : undefined;
      const inner = ['and', 'or', 'not'].includes(operator)
        ? 1
        : Math.floor(bound?.value ?? Infinity) + 1;
      for (const one of of) this.raiseCeilings(one, inner);
    }
  }

  /** With its fractions kept. */
  exact(source: FormulaSource, ceiling = Infinity): Amount {
    const formula = this.parse(source);
    this.raiseCeilings(formula, ceiling);
    return calculationOf(formula, (name) => {
      const slot = this.slotOf(name);
      this.read.push(slot);
      return (slots: Slots): number => slots[slot] ?? 0;
    });
  }

  amount(source: FormulaSource = 0): Amount {
    if (typeof source === 'number') {
      const whole = roundedDown(source);
      return () => whole;
    }
    const exact = this.exact(source);
    return (slots) => roundedDown(exact(slots));
  }

  shown(source: FormulaSource): ShownAmount {
    const names = namesIn(this.parse(source)).map((name) => ({
      slot: this.slotOf(name.text),
      ...name,
    }));
    const shown = (slots: Slots): string =>
      names.reduceRight(
        (text, { slot, from, to }) =>
          text.slice(0, from) + describeAmount(slots[slot] ?? 0) + text.slice(to),
        String(source),
      );
    return { of: this.amount(source), shown };
  }
}
