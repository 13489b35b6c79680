import { distributionFrom, distributionOf, repeated } from '../../../dice/distribution';
import { expressionRange } from '../../../dice/expression';
import type { FightRole } from '../../../rules/formulas/inputs';
import { pileToDraw } from '../../../rules/schema/deck';
import { multiplyHarm } from '../../../rules/schema/effect';
import { LIMITS } from '../../../util/limits';
import { sum } from '../../../util/lists';
import { getOrCompute, memoize } from '../../../util/memoize';
import { unwrap } from '../../../util/result';
import { NO_OUTCOME, withTargetAs } from '../../forecasts';
import { targetsEarned } from '../../groups/bestGroups';
import type { Budget } from '../../groups/grouping';
import { groupsOdds } from '../../groups/odds';
import { targetsOf } from '../../groups/table';
import { totalsOf } from '../../lookup/table';
import type { Effort, Forecast, Outcome } from '../../mechanic';
import { pileIn, takeFromPile } from '../draws';
import { groupable } from '../faces';
import {
  appliedBy,
  startingSlots,
  type Consequence,
  type Instruction,
  type InstructionOf,
  type Program,
  type ReadCell,
  type Sequel,
  type Slots,
} from '../program';
import { HandfulOdds } from './handfuls';
import { OutcomeList } from './outcomes';
import type { Tallies } from './tallies';
import { Worlds, type World } from './worlds';

// The exact odds: the twin of `resolve.ts`, which follows every way that a step can go at once.
// Before each step that forks, the ways that agree on all that is still needed are merged.

/** The steps up to `end`, and the slots that are needed from there on. */
interface Stage {
  end: number;
  needed: number[];
  /** For a stage of one step that forks: the handfuls that it uses. */
  handfuls: number[] | null;
}

export interface Efforts {
  effort: Effort;
  simulation: Effort;
}

/** How a program can end. `value` is that of the step being watched, if any. */
export interface Ending extends Outcome {
  value: number;
  probability: number;
}

export interface Endings extends Omit<Forecast, 'outcomes'> {
  endings: Ending[];
}

const WORLD_COST = 30;
const MOST_OUTCOMES = 50_000;

/** Whether a step is likely to fork. A wrong guess only costs time. */
function forks(program: Program, step: Instruction): boolean {
  if (step.do === 'draw') return true;
  if (step.do === 'read') return step.row === null;
  if (step.do === 'apply') return step.consequence.sequels.length > 0;
  return step.handfuls.some(
    (slot) => program.users[slot]?.find((one) => one.do !== 'reroll') === step,
  );
}

const stagesOf = memoize((program: Program): Stage[] => {
  const { instructions } = program;
  const stageTo = (end: number, handfuls: Stage['handfuls'] = null): Stage => {
    const read = instructions.slice(end).flatMap(({ reads }) => reads);
    // An input is the same in every world, unless it is a count of cards.
    const needed = [...new Set(read)].filter(
      (slot) => (program.inputs[slot - instructions.length]?.kind ?? 'card') === 'card',
    );
    return { end, needed, handfuls };
  };
  const stages = instructions
    .filter((step) => forks(program, step))
    .flatMap(({ at, handfuls }) => [stageTo(at), stageTo(at + 1, handfuls)]);
  return [...stages, stageTo(instructions.length)];
});

/** Handfuls of many sizes give the same totals, so their worlds are best merged straight afterwards. */
function areVaried(worlds: readonly World[], handfuls: readonly number[]): boolean {
  const sizes = (slot: number): number => new Set(worlds.map(({ slots }) => slots[slot])).size;
  return worlds.length > 2 && handfuls.some((slot) => sizes(slot) > 2);
}

/** Kept from one question to the next, since most have the same outcomes. */
const outcomeLists = new WeakMap<Program, OutcomeList>();

class Count {
  margin = 0;
  readonly handfuls: HandfulOdds;
  /** Where the stage in hand ends, and the worlds that have got there. */
  private end = 0;
  private reached = new Worlds([]);
  private readonly sequelOdds = new Map<Sequel, Map<number, number>[]>();

  constructor(
    private readonly program: Program,
    private readonly outcomes: OutcomeList,
    private readonly efforts: Efforts,
    private readonly budget: Budget,
  ) {
    this.handfuls = new HandfulOdds(program, budget);
  }

  /** The worlds at the end, which differ in their outcomes or in the `watched` slots. */
  run(inputs: readonly number[], watched: number[]): World[] {
    let worlds = [{ slots: startingSlots(this.program, inputs), chance: 1, outcome: 0 }];
    let start = 0;
    for (const { end, needed, handfuls } of stagesOf(this.program)) {
      if (handfuls && !areVaried(worlds, handfuls)) continue;
      this.end = end;
      this.reached = new Worlds([...needed, ...watched]);
      for (const { slots, outcome, chance } of worlds) this.follow(start, slots, outcome, chance);
      [worlds, start] = [this.reached.all, end];
    }
    return worlds;
  }

  /** Takes one world from a step to the end of the stage. It may change `slots`. */
  private follow(from: number, slots: number[], outcome: number, chance: number): void {
    const { instructions } = this.program;
    const { outcomes, end } = this;
    if ((this.budget.left -= WORLD_COST) < 0) return;
    for (let at = from, step = instructions[at]; step && at < end; step = instructions[++at]) {
      if (step.when && !step.when(slots)) {
        slots[at] = 0;
      } else if (step.do === 'let') {
        slots[at] = step.value.of(slots);
      } else if (step.do === 'draw') {
        return this.draw(step, { slots, outcome, chance });
      } else if (step.do === 'group') {
        return this.group(step, { slots, outcome, chance });
      } else if (step.do === 'read' || step.do === 'apply') {
        let consequence: Consequence;
        let times = 1;
        if (step.do === 'apply') {
          [consequence, times] = appliedBy(step, slots);
        } else if (step.row) {
          const cell = step.cell(step.row.of(slots) + step.modifier(slots), slots);
          ({ consequence } = cell);
          slots[at] = cell.number;
        } else return this.rollOnTable(step, { slots, outcome, chance });
        if (consequence.sequels.length > 0)
          return this.suffer(at, consequence, times, { slots, outcome, chance });
        if (times > 0) outcome = outcomes.join(outcome, outcomes.of(consequence.sure, times));
      } else {
        const ways = this.handfuls.perform(step, slots);
        if (!ways) continue;
        if (!Array.isArray(ways)) return this.followEach(at + 1, ways, { slots, chance, outcome });
        for (const way of ways) this.follow(at + 1, way.slots, outcome, chance * way.chance);
        return;
      }
    }
    this.reached.add(slots, outcome, chance);
  }

  /** Goes on from a step once for each set of totals. */
  private followEach(from: number, { steps, totals, chances }: Tallies, world: World): void {
    const { slots, outcome, chance } = world;
    const isLast = from === this.end;
    if (isLast) this.budget.left -= chances.length * WORLD_COST;
    for (let way = 0, next = 0; way < chances.length; way++) {
      for (let at = 0; at < steps.length; at++) slots[steps[at] ?? 0] = totals[next++] ?? 0;
      const share = chance * (chances[way] ?? 0);
      if (isLast) this.reached.add(slots, outcome, share);
      else this.follow(from, slots.slice(), outcome, share);
    }
  }

  private rollOnTable(step: InstructionOf<'read'>, { slots, outcome, chance }: World): void {
    const cells = new Map<ReadCell, number>();
    const totals = unwrap(totalsOf(step.table));
    this.budget.left -= 5 * totals.length;
    for (const { value, probability } of totals) {
      const cell = step.cell(value + step.modifier(slots), slots);
      cells.set(cell, (cells.get(cell) ?? 0) + probability);
    }
    for (const [{ number, consequence }, share] of cells) {
      this.suffer(step.at, consequence, 1, {
        slots: slots.with(step.at, number),
        outcome,
        chance: chance * share,
      });
    }
  }

  private draw(step: InstructionOf<'draw'>, { slots, outcome, chance }: World): void {
    const pile = pileToDraw(step.deck.cards, pileIn(step, slots));
    const all = sum(pile);
    for (const [at, consequence] of step.earns.entries()) {
      const left = pile[at] ?? 0;
      if (left === 0 || (this.budget.left -= 5 * pile.length) < 0) continue;
      const after = [...slots];
      takeFromPile(step, after, at);
      this.suffer(step.at, consequence, 1, {
        slots: after,
        outcome,
        chance: (chance * left) / all,
      });
    }
  }

  private group(step: InstructionOf<'group'>, world: World): void {
    const { at, dice } = step;
    const { outcome } = world;
    const targets = targetsOf(step.table);
    const isLastUse = this.program.users[dice]?.at(-1) === step;
    const pools = isLastUse ? this.handfuls.poolsAt(world.slots, dice) : null;
    if (pools) {
      const odds = groupsOdds(targets, pools, this.efforts.effort, this.efforts.simulation);
      this.margin = Math.max(this.margin, odds.margin);
      for (const one of odds.outcomes) {
        this.suffer(at, step.earns(one.targets), 1, {
          ...world,
          chance: world.chance * one.probability,
        });
      }
      return;
    }
    for (const { slots, chance } of this.handfuls.reveal(dice, at, world)) {
      if (this.budget.left < 0) return;
      const earned = targetsEarned(
        groupable(this.handfuls.diceAt(slots, dice)),
        targets,
        this.budget,
      );
      this.budget.left -= 20 * WORLD_COST;
      this.suffer(at, step.earns(earned), 1, { slots, outcome, chance });
    }
  }

  /** Goes on from the step at `at`, once for each way that its effects can turn out. */
  private suffer(at: number, { sure, sequels }: Consequence, times: number, world: World): void {
    let odds = new Map([[this.outcomes.join(world.outcome, this.outcomes.of(sure, times)), 1]]);
    for (const sequel of times < 1 ? [] : sequels) {
      odds = this.together(odds, this.oddsOf(sequel, Math.min(times, LIMITS.repeats), world.slots));
    }
    for (const [outcome, share] of odds)
      this.follow(at + 1, [...world.slots], outcome, world.chance * share);
  }

  /** The odds of two independent outcomes, added up. */
  private together(first: Map<number, number>, second: Map<number, number>): Map<number, number> {
    const both = new Map<number, number>();
    if ((this.budget.left -= first.size * second.size * 10 * WORLD_COST) < 0) return both;
    for (const [one, chance] of first) {
      for (const [other, share] of second) {
        const outcome = this.outcomes.join(one, other);
        both.set(outcome, (both.get(outcome) ?? 0) + chance * share);
      }
    }
    return both;
  }

  /** A further roll reads only the fight's inputs, so its odds are the same in every world. */
  private oddsOf(sequel: Sequel, times: number, slots: Slots): Map<number, number> {
    const byTimes = getOrCompute(this.sequelOdds, sequel, () => []);
    return (byTimes[times] ??=
      sequel.kind === 'rollOn' && times > 1
        ? this.together(this.oddsOf(sequel, times - 1, slots), this.oddsOf(sequel, 1, slots))
        : this.numbered(
            sequel.role,
            sequel.kind === 'rolled' ? this.amounts(sequel, times) : this.further(sequel, slots),
          ));
  }

  private amounts(
    { dice, each }: Extract<Sequel, { kind: 'rolled' }>,
    times: number,
  ): Forecast['outcomes'] {
    const { least, most } = expressionRange(dice);
    if (
      (this.budget.left -= (times * (most - least + 1)) ** 2 + times * most * 20 * WORLD_COST) < 0
    )
      return [];
    const once = distributionFrom(
      distributionOf(dice).map((one) => ({ ...one, value: Math.max(0, one.value) })),
    );
    return repeated(once, times).map(({ value, probability }) => ({
      ...NO_OUTCOME,
      target: multiplyHarm(each, value),
      probability,
    }));
  }

  private further(
    { program, inputs }: Extract<Sequel, { kind: 'rollOn' }>,
    slots: Slots,
  ): Forecast['outcomes'] {
    const own = inputs.map((slot) => slots[slot] ?? 0);
    const found = exactEndings(program, own, this.efforts, this.budget);
    this.margin = Math.max(this.margin, found?.margin ?? 0);
    return found?.endings ?? [];
  }

  private numbered(role: FightRole, chances: Forecast['outcomes']): Map<number, number> {
    const odds = new Map<number, number>();
    for (const { target, striker, probability } of chances) {
      const number = this.outcomes.of(withTargetAs(role, { target, striker }));
      odds.set(number, (odds.get(number) ?? 0) + probability);
    }
    return odds;
  }
}

/** `null` if the budget runs out. `watched` is the slot of a step whose number is wanted too. */
export function exactEndings(
  program: Program,
  inputs: readonly number[],
  efforts: Efforts,
  budget: Budget,
  watched?: number,
): Endings | null {
  if (budget.left < 0 || program.drawsWithin) return null;
  const outcomes = getOrCompute(outcomeLists, program, () => new OutcomeList());
  const count = new Count(program, outcomes, efforts, budget);
  const worlds = count.run(inputs, watched === undefined ? [] : [watched]);
  if (outcomes.size > MOST_OUTCOMES) outcomeLists.delete(program);
  if (budget.left < 0) return null;
  const endings = worlds.map(({ slots, outcome, chance: probability }): Ending => {
    const { target, striker } = outcomes.at(outcome);
    return {
      target,
      striker,
      value: watched === undefined ? 0 : (slots[watched] ?? 0),
      probability,
    };
  });
  const { overLimit } = count.handfuls;
  return { endings, margin: count.margin, ...(overLimit && { overLimit }) };
}
