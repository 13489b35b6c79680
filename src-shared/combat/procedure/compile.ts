import { parseExpression } from '../../dice/expression';
import { calculationOf, describeAmount, isTrue, roundedDown } from '../../rules/formulas/evaluate';
import {
  FIGHT_ROLES,
  inputNamed,
  inputOf,
  namesakesOf,
  otherRole,
  type FightRole,
  type Input,
} from '../../rules/formulas/inputs';
import {
  nameKey,
  namesIn,
  parseFormula,
  type Formula,
  type Scope,
} from '../../rules/formulas/parse';
import { describeDiced } from '../../rules/schema/describeEffects';
import {
  harmKey,
  isDiced,
  sumEffects,
  type DicedEffect,
  type Harm,
} from '../../rules/schema/effect';
import type { FormulaSource } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { byId } from '../../util/lists';
import { getOrCompute, memoize, recentValues } from '../../util/memoize';
import { assertDefined, unwrap } from '../../util/result';
import { fallingOn, harmsIn, joinCells, readCell, type CellEffects } from '../cells';
import { effectsEarned, targetsOf, type GroupsTable } from '../groups/table';
import { columnFor, columnHeaded, columnReached } from '../lookup/columns';
import {
  effectsAt,
  meaningsOf,
  numberInCell,
  resultAt,
  shiftedRow,
  type LookupTable,
} from '../lookup/table';
import type { CombatRules, TableName } from '../mechanic';
import { cardInput } from './draws';
import { fixedDie, plainDie, type DieKind, type DieTest } from './faces';
import type {
  Amount,
  Consequence,
  Instruction,
  Operation,
  Program,
  ReadCell,
  Sequel,
  ShownAmount,
  Slots,
} from './program';
import type { ProcedureStep, StepOf } from './schema';
import { stepsToRollOn } from './usual';

// Only steps that have passed `checks.ts` come here, so a name that is missing is a bug.

/** A step, or effects that are already read. `purpose` says what a table's own dice are rolled for. */
export type Runnable =
  | Exclude<ProcedureStep, { do: 'read' }>
  | (StepOf<'read'> & { purpose?: string })
  | (Omit<StepOf<'apply'>, 'effect'> & { effect: CellEffects });

const COMPARISONS = ['=', '<>', '<', '<=', '>', '>='];

class Compiler {
  private readonly inputs: Input[] = [];
  private readonly slotsByName = new Map<string, number>();
  private readonly ceilings: number[];
  /** The slots that the step in hand has read so far. */
  private read: number[] = [];
  private readonly possible = new Map<string, Harm>();
  private drawsWithin = false;

  constructor(
    private readonly steps: readonly Runnable[],
    private readonly library: Library,
  ) {
    this.ceilings = steps.map(() => 0);
  }

  program(): Program {
    const instructions = this.steps.map((step, at) => this.instruction(step, at));
    const users = instructions.map(({ at }) =>
      instructions.filter(({ handfuls }) => handfuls.includes(at)),
    );
    const { inputs, ceilings, drawsWithin } = this;
    return {
      instructions,
      inputs,
      users,
      ceilings,
      possible: [...this.possible.values()],
      drawsWithin,
    };
  }

  private instruction(step: Runnable, at: number): Instruction {
    this.read = [];
    const operation = this.operation(step);
    const needs = [...this.read];
    const when = step.when === undefined ? null : this.exact(step.when, 1);
    const named = [
      ...('dice' in step ? [step.dice] : []),
      ...('against' in step ? [step.against] : []),
    ];
    const handfuls = named.map((name) => this.slotOf(name));
    const name = 'name' in step ? step.name : undefined;
    if (name !== undefined) this.slotsByName.set(nameKey(name), at);
    return {
      at,
      name: name ?? (step.do === 'read' ? (step.purpose ?? '') : ''),
      when: when && ((slots): boolean => isTrue(when(slots))),
      handfuls,
      needs,
      reads: [...this.read, ...handfuls],
      ...operation,
    };
  }

  private operation(step: Runnable): Operation {
    switch (step.do) {
      case 'roll': {
        const { by = 'attacker', count = 1 } = step;
        const amount = this.amount(count);
        const isFixed = this.read.length === 0;
        return { do: 'roll', by, count: amount, die: this.die(step), isFixed };
      }
      case 'reroll':
      case 'count':
        return { do: step.do, dice: this.slotOf(step.dice), test: this.test(step) };
      case 'cancel':
        return { do: 'cancel', dice: this.slotOf(step.dice), against: this.slotOf(step.against) };
      case 'sum': {
        const end = step.highest === undefined ? 'lowest' : 'highest';
        const kept = step[end] === undefined ? null : this.amount(step[end]);
        return {
          do: 'sum',
          dice: this.slotOf(step.dice),
          keeping: (slots) => kept && { end, count: kept(slots) },
        };
      }
      case 'let':
        return { do: 'let', value: this.shown(step.value) };
      case 'read':
        return this.reading(step);
      case 'draw':
        return this.drawing(step);
      case 'group': {
        const { to = 'defender' } = step;
        const table = this.library.table(step.table) as GroupsTable;
        const cell = (targets: readonly number[]): CellEffects =>
          fallingOn(to, effectsEarned(table, targets));
        // Making this now has the program ask for whatever a row's further rolls will read.
        this.consequence(cell(targetsOf(table)));
        const earned = recentValues<Consequence>(100);
        return {
          do: 'group',
          dice: this.slotOf(step.dice),
          table,
          to,
          earns: (targets) => earned(targets.join(), () => this.consequence(cell(targets))),
        };
      }
      case 'set': {
        const { counter, value, to = 'defender' } = step;
        const setTo = (number: number): Consequence =>
          this.consequence(fallingOn(to, [{ kind: 'setCounter', counter, to: number }]));
        return { do: 'apply', consequence: setTo(1), times: this.shown(value), ifNone: setTo(0) };
      }
      case 'apply': {
        const { effect, to = 'defender', times = 1 } = step;
        const cell =
          typeof effect === 'string' ? readCell([], effect, this.library.rules, to) : effect;
        return {
          do: 'apply',
          consequence: this.consequence(assertDefined(cell, 'effects that read')),
          times: this.shown(times),
        };
      }
    }
  }

  private slotOf(name: string): number {
    const own = this.slotsByName.get(nameKey(name));
    return own ?? this.slotOfInput(assertDefined(inputNamed(this.library.rules, name), name));
  }

  private slotOfInput(input: Input): number {
    const known = this.inputs.findIndex(({ key }) => key === input.key);
    return this.steps.length + (known < 0 ? this.inputs.push(input) - 1 : known);
  }

  private parse(source: FormulaSource): Formula {
    const scope: Scope = (name) =>
      this.slotsByName.has(nameKey(name)) || inputNamed(this.library.rules, name) ? null : name;
    return assertDefined(parseFormula(source, scope).formula, `a sound formula in ${source}`);
  }

  /** Of a count in `sixes > 0`, the odds need only know whether it is 0 or more. */
  private raiseCeilings(formula: Formula, ceiling: number): void {
    if (formula.kind === 'name') {
      const slot = this.slotOf(formula.text);
      if (slot < this.steps.length)
        this.ceilings[slot] = Math.max(this.ceilings[slot] ?? 0, ceiling);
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
  private exact(source: FormulaSource, ceiling = Infinity): Amount {
    const formula = this.parse(source);
    this.raiseCeilings(formula, ceiling);
    return calculationOf(formula, (name) => {
      const slot = this.slotOf(name);
      this.read.push(slot);
      return (slots: Slots): number => slots[slot] ?? 0;
    });
  }

  private amount(source: FormulaSource = 0): Amount {
    if (typeof source === 'number') {
      const whole = roundedDown(source);
      return () => whole;
    }
    const exact = this.exact(source);
    return (slots) => roundedDown(exact(slots));
  }

  private shown(source: FormulaSource): ShownAmount {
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

  private test({ atLeast, atMost, faces }: StepOf<'count' | 'reroll'>): (slots: Slots) => DieTest {
    const [least, most] = [atLeast, atMost].map((one) =>
      one === undefined ? null : this.amount(one),
    );
    return (slots) => ({ atLeast: least?.(slots), atMost: most?.(slots), faces });
  }

  private die({ name, die }: StepOf<'roll'>): (slots: Slots) => DieKind | null {
    const fixed = fixedDie(die, this.library.rules);
    if (fixed) return () => fixed;
    const faces = this.amount(die);
    const isGrouped = this.steps.some(
      (one) => one.do === 'group' && nameKey(one.dice) === nameKey(name),
    );
    const most = isGrouped ? LIMITS.groupsFaces : LIMITS.dieFaces;
    return (slots) => (faces(slots) < 1 ? null : plainDie(Math.min(most, faces(slots))));
  }

  private column({ column, ratio, columnOf, heading }: StepOf<'read'>, table: LookupTable): Amount {
    if (heading !== undefined) return () => columnHeaded(table, heading);
    if (ratio) {
      const [attack, defence] = [this.exact(ratio[0]), this.exact(ratio[1])];
      return (slots) => columnFor(table, attack(slots), defence(slots));
    }
    if (column !== undefined) {
      const value = this.amount(column);
      return (slots) => columnReached(table, value(slots));
    }
    if (!columnOf) return () => 0;
    const namesakes = table.columns.map((heading) =>
      namesakesOf(this.library.rules, heading).map((one) =>
        this.slotOfInput(inputOf(columnOf, one)),
      ),
    );
    return (slots) => {
      const named = namesakes.findIndex((own) => own.some((slot) => slots[slot]));
      return named < 0 ? namesakes.length - 1 : named;
    };
  }

  private reading(step: StepOf<'read'>): Operation {
    const { by = 'attacker', to = 'defender' } = step;
    const table = this.library.table(step.table) as LookupTable;
    const givesNumber = step.name !== undefined;
    const meanings = givesNumber ? null : meaningsOf(table, this.library.rules, to);
    // Making these now has the program ask for whatever a cell's further rolls will read.
    for (const cell of meanings?.values() ?? []) this.consequence(cell);
    const columnAt = this.column(step, table);
    const [rowShift, columnShift] = [this.amount(step.rowShift), this.amount(step.columnShift)];
    const width = table.columns.length;
    const cells: ReadCell[] = [];
    const makeCell = (row: number, column: number): ReadCell => {
      const own = table.rows[row]?.cells[column] ?? '';
      const effects = meanings ? effectsAt(table, row, column, meanings) : joinCells([]);
      const text = givesNumber ? own : resultAt(table, row, column);
      const number = givesNumber ? (numberInCell(own) ?? 0) : 0;
      return { row, column, text, number, consequence: this.consequence(effects) };
    };
    // The odds read the same few totals many thousands of times. The first key is the shift.
    const rows = new Map<number, Map<number, number>>();
    const rowAt = (total: number, shift: number): number =>
      rows.get(shift)?.get(total) ??
      getOrCompute(
        getOrCompute(rows, shift, () => new Map<number, number>()),
        total,
        () => shiftedRow(table, total, shift),
      );
    const cell = (total: number, slots: Slots): ReadCell => {
      const row = rowAt(total, rowShift(slots));
      const column = Math.max(0, Math.min(width - 1, columnAt(slots) + columnShift(slots)));
      return (cells[(row + 1) * width + column] ??= makeCell(row, column));
    };
    const row = step.row === undefined ? null : this.shown(step.row);
    return {
      do: 'read',
      table,
      row,
      by,
      modifier: this.amount(step.modifier),
      rowShift,
      columnShift,
      cell,
      to,
      givesNumber,
    };
  }

  private drawing({ deck: id, by = 'attacker', to = 'defender' }: StepOf<'draw'>): Operation {
    const { rules } = this.library;
    const deck = byId(rules.decks ?? [], id);
    const pile = deck.cards.map((card) => this.slotOfInput(cardInput(deck, card, by)));
    this.read.push(...pile);
    const earns = deck.cards.map(({ effect }) =>
      this.consequence(assertDefined(readCell([], effect, rules, to), 'effects that read')),
    );
    return { do: 'draw', deck, pile, by, to, earns };
  }

  private allowFor(harms: readonly Harm[]): void {
    for (const harm of harms) this.possible.set(harmKey(harm), harm);
  }

  private consequence(cell: CellEffects): Consequence {
    this.allowFor(harmsIn([...cell.attacker, ...cell.defender]));
    const sequels = FIGHT_ROLES.flatMap((role) =>
      cell[role].filter(isDiced).flatMap((effect) => this.sequel(effect, role) ?? []),
    );
    return {
      sure: { striker: sumEffects(cell.attacker), target: sumEffects(cell.defender) },
      sequels,
    };
  }

  private sequel(effect: DicedEffect, role: FightRole): Sequel | null {
    const words = describeDiced(effect, this.library.rules);
    if (effect.kind === 'rolled') {
      const dice = unwrap(parseExpression(effect.dice));
      return { kind: 'rolled', role, words, dice, each: sumEffects([effect.effect]) };
    }
    const program = this.library.programFor(effect.on, this);
    if (!program) return null;
    this.allowFor(program.possible);
    this.drawsWithin ||= program.inputs.some(({ kind }) => kind === 'card');
    // Whoever rolls on it is its defender.
    const outside = (input: Input): Input =>
      input.role && role === 'attacker' ? inputOf(otherRole(input.role), input) : input;
    return {
      kind: 'rollOn',
      role,
      words,
      program,
      inputs: program.inputs.map((one) => this.slotOfInput(outside(one))),
    };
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
