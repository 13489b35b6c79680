import { isTrue } from '../../rules/formulas/evaluate';
import { nameKey } from '../../rules/formulas/parse';
import { LIMITS } from '../../util/limits';
import { byId } from '../../util/lists';
import { getOrCompute, memoize, recentValues } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import { fallingOn, readCell, type CellEffects } from '../cells';
import { effectsEarned, targetsOf, type GroupsTable } from '../groups/table';
import type { LookupTable } from '../lookup/table';
import type { CombatRules, TableName } from '../mechanic';
import { Consequences } from './compiling/consequences';
import { Formulas } from './compiling/formulas';
import { reading } from './compiling/reading';
import { cardInput } from './draws';
import { fixedDie, plainDie, type DieKind, type DieTest } from './faces';
import type { Consequence, Instruction, Operation, Program, Slots } from './program';
import type { ProcedureStep, StepOf } from './schema';
import { stepsToRollOn } from './usual';

// Only steps that have passed `checks.ts` come here, so a name that is missing is a bug.

/** A step, or effects that are already read. `purpose` says what a table's own dice are rolled for. */
export type Runnable =
  | Exclude<ProcedureStep, { do: 'read' }>
  | (StepOf<'read'> & { purpose?: string })
  | (Omit<StepOf<'apply'>, 'effect'> & { effect: CellEffects });

/** Turns steps into instructions. */
class Compiler {
  private readonly formulas: Formulas;
  private readonly consequences: Consequences;

  constructor(
    private readonly steps: readonly Runnable[],
    private readonly library: Library,
  ) {
    this.formulas = new Formulas(steps.length, library.rules);
    this.consequences = new Consequences(this.formulas, library.rules, (id) =>
      library.programFor(id, this),
    );
  }

  program(): Program {
    const instructions = this.steps.map((step, at) => this.instruction(step, at));
    const users = instructions.map(({ at }) =>
      instructions.filter(({ handfuls }) => handfuls.includes(at)),
    );
    const { inputs, ceilings } = this.formulas;
    const { possible, drawsWithin } = this.consequences;
    return { instructions, inputs, users, ceilings, possible, drawsWithin };
  }

  private instruction(step: Runnable, at: number): Instruction {
    this.formulas.read = [];
    const operation = this.operation(step);
    const needs = [...this.formulas.read];
    const when = step.when === undefined ? null : this.formulas.exact(step.when, 1);
    const named = [
      ...('dice' in step ? [step.dice] : []),
      ...('against' in step ? [step.against] : []),
    ];
    const handfuls = named.map((name) => this.formulas.slotOf(name));
    const name = 'name' in step ? step.name : undefined;
    if (name !== undefined) this.formulas.define(name, at);
    return {
      at,
      name: name ?? (step.do === 'read' ? (step.purpose ?? '') : ''),
      when: when && ((slots): boolean => isTrue(when(slots))),
      handfuls,
      needs,
      reads: [...this.formulas.read, ...handfuls],
      ...operation,
    };
  }

  private operation(step: Runnable): Operation {
    const { formulas, consequences } = this;
    switch (step.do) {
      case 'roll': {
        const { by = 'attacker', count = 1 } = step;
        const amount = formulas.amount(count);
        const isFixed = formulas.read.length === 0;
        return { do: 'roll', by, count: amount, die: this.die(step), isFixed };
      }
      case 'reroll':
      case 'count':
        return { do: step.do, dice: formulas.slotOf(step.dice), test: this.test(step) };
      case 'cancel':
        return {
          do: 'cancel',
          dice: formulas.slotOf(step.dice),
          against: formulas.slotOf(step.against),
        };
      case 'sum': {
        const end = step.highest === undefined ? 'lowest' : 'highest';
        const kept = step[end] === undefined ? null : formulas.amount(step[end]);
        return {
          do: 'sum',
          dice: formulas.slotOf(step.dice),
          keeping: (slots) => kept && { end, count: kept(slots) },
        };
      }
      case 'let':
        return { do: 'let', value: formulas.shown(step.value) };
      case 'read': {
        const table = this.library.table(step.table) as LookupTable;
        return reading(step, table, { formulas, consequences, rules: this.library.rules });
      }
      case 'draw':
        return this.drawing(step);
      case 'group': {
        const { to = 'defender' } = step;
        const table = this.library.table(step.table) as GroupsTable;
        const cell = (targets: readonly number[]): CellEffects =>
          fallingOn(to, effectsEarned(table, targets));
        // Making this now has the program ask for whatever a row's further rolls will read.
        consequences.of(cell(targetsOf(table)));
        const earned = recentValues<Consequence>(100);
        return {
          do: 'group',
          dice: formulas.slotOf(step.dice),
          table,
          to,
          earns: (targets) => earned(targets.join(), () => consequences.of(cell(targets))),
        };
      }
      case 'set': {
        const { counter, value, to = 'defender' } = step;
        const setTo = (number: number): Consequence =>
          consequences.of(fallingOn(to, [{ kind: 'setCounter', counter, to: number }]));
        return {
          do: 'apply',
          consequence: setTo(1),
          times: formulas.shown(value),
          ifNone: setTo(0),
        };
      }
      case 'apply': {
        const { effect, to = 'defender', times = 1 } = step;
        const cell =
          typeof effect === 'string' ? readCell([], effect, this.library.rules, to) : effect;
        return {
          do: 'apply',
          consequence: consequences.of(assertDefined(cell, 'effects that read')),
          times: formulas.shown(times),
        };
      }
    }
  }

  private test({ atLeast, atMost, faces }: StepOf<'count' | 'reroll'>): (slots: Slots) => DieTest {
    const [least, most] = [atLeast, atMost].map((one) =>
      one === undefined ? null : this.formulas.amount(one),
    );
    return (slots) => ({ atLeast: least?.(slots), atMost: most?.(slots), faces });
  }

  private die({ name, die }: StepOf<'roll'>): (slots: Slots) => DieKind | null {
    const fixed = fixedDie(die, this.library.rules);
    if (fixed) return () => fixed;
    const faces = this.formulas.amount(die);
    const isGrouped = this.steps.some(
      (one) => one.do === 'group' && nameKey(one.dice) === nameKey(name),
    );
    const most = isGrouped ? LIMITS.groupsFaces : LIMITS.dieFaces;
    return (slots) => (faces(slots) < 1 ? null : plainDie(Math.min(most, faces(slots))));
  }

  private drawing({ deck: id, by = 'attacker', to = 'defender' }: StepOf<'draw'>): Operation {
    const { rules } = this.library;
    const deck = byId(rules.decks ?? [], id);
    const pile = deck.cards.map((card) => this.formulas.slotOfInput(cardInput(deck, card, by)));
    this.formulas.read.push(...pile);
    const earns = deck.cards.map(({ effect }) =>
      this.consequences.of(assertDefined(readCell([], effect, rules, to), 'effects that read')),
    );
    return { do: 'draw', deck, pile, by, to, earns };
  }
}

/** The tables and procedures that one program can reach, each compiled once. */
class Library {
  private readonly programs = new Map<string, Program>();
  /** Those being compiled now. */
  private readonly open = new Set<string>();
  private readonly links = memoize<Compiler, Map<string, Program | null>>(() => new Map());

  /** `own` is a table that the rules may lack, or may hold an older form of. */
  constructor(
    readonly rules: CombatRules,
    private readonly own: TableName | undefined,
  ) {}

  table(id: string): TableName | undefined {
    return this.own?.id === id ? this.own : this.rules.tables?.find((one) => one.id === id);
  }

  /** `null` for a roll that would lead back to itself, or on something that is not there. */
  programFor(id: string, caller: Compiler): Program | null {
    return getOrCompute(this.links(caller), id, () => {
      const table = this.table(id);
      const steps = table
        ? stepsToRollOn(table)
        : this.rules.procedures?.find((one) => one.id === id)?.steps;
      if (!steps || this.open.has(id)) return null;
      this.open.add(id);
      const program = getOrCompute(this.programs, id, () => new Compiler(steps, this).program());
      this.open.delete(id);
      return program;
    });
  }
}

export function compile(steps: readonly Runnable[], rules: CombatRules, own?: TableName): Program {
  return new Compiler(steps, new Library(rules, own)).program();
}
