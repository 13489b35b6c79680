import { countsRequest } from '../../dice/counts';
import { diceOf, rollExpression, type RolledExpression } from '../../dice/expression';
import { type DiceRequest } from '../../dice/requests';
import type { Rolling } from '../../dice/roll';
import { otherRole, type FightRole } from '../../rules/formulas/inputs';
import type { DeckCard } from '../../rules/schema/deck';
import { multiplyHarm } from '../../rules/schema/effect';
import type { DieFace } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { NO_OUTCOME, joinOutcomes, multiplyOutcome, withTargetAs } from '../forecasts';
import { groupDice, type Grouping } from '../groups/bestGroups';
import { targetsOf } from '../groups/table';
import type { Outcome } from '../mechanic';
import { afterDrawing, drawCard, pileIn, takeFromPile, type Draw } from './draws';
import { cancelFaces, groupable, keptDice, passes, totalPips, type DieKind } from './faces';
import {
  appliedBy,
  isPool,
  isReady,
  mostDice,
  startingSlots,
  type Consequence,
  type Instruction,
  type InstructionOf,
  type Program,
  type ReadCell,
  type Sequel,
  type Slots,
} from './program';

// The resolver: one run of a program, on whatever dice it is given. `odds/odds.ts` is its twin.

/** What one step did, for the working. `slots` are those of the program that it belongs to. */
export type Happening = { slots: Slots; names: Fighters } &
  /** `dice` is `null` where the players gave only the counts. */
  (
    | {
        did: 'roll';
        step: InstructionOf<'roll'>;
        die: DieKind;
        count: number;
        wanted: number;
        dice: DieFace[] | null;
      }
    | { did: 'reroll'; step: InstructionOf<'reroll'>; before: DieFace[]; after: DieFace[] }
    | { did: 'cancel'; step: InstructionOf<'cancel'>; cancelled: DieFace[] }
    | { did: 'score'; step: InstructionOf<'count' | 'sum'>; scoring: readonly DieFace[] }
    | { did: 'let'; step: InstructionOf<'let'> }
    | {
        did: 'read';
        step: InstructionOf<'read'>;
        rolls: RolledExpression['rolls'];
        total: number;
        cell: ReadCell;
      }
    | { did: 'group'; step: InstructionOf<'group'>; die: DieKind | null; grouping: Grouping }
    | { did: 'draw'; step: InstructionOf<'draw'>; card: DeckCard; draw: Draw }
    | { did: 'apply'; step: InstructionOf<'apply'> }
    | { did: 'follow'; sequel: Sequel; rolled: RolledExpression | null }
  );

export type HappeningOf<Did extends Happening['did']> = Extract<Happening, { did: Did }>;

/** The name of each, for asking for its dice. */
export type Fighters = Record<FightRole, string>;

export interface Run {
  outcome: Outcome;
  /** A roll's slot holds how many dice it took. */
  slots: number[];
  /** By the slot of each roll that was made: its dice, as later steps left them. */
  handfuls: readonly ({ dice: readonly DieFace[] } | undefined)[];
  story: Happening[];
}

interface RolledHandful {
  roll: InstructionOf<'roll'>;
  die: DieKind | null;
  dice: DieFace[];
  /** By the slot of each count, where the players said how many passed and gave no dice. */
  told: Map<number, number> | null;
}

/** What one run shares with those that its `Roll on` effects begin. */
interface Shared {
  story: Happening[];
  runs: number;
}

/** Further rolls can lead to more of their own. Past this many in one fight, they are left out. */
const MOST_RUNS = 1000;

/** `to hit` for `toHit`. */
export function inWords(name: string): string {
  if (/^[a-z]*$/.test(name)) return name;
  return name
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_-]+/g, ' ');
}

class Resolver {
  outcome = NO_OUTCOME;
  readonly handfuls: RolledHandful[] = [];
  /** Tells its requests from those of the other runs. */
  private readonly suffix: string;

  constructor(
    private readonly program: Program,
    readonly slots: number[],
    private readonly names: Fighters,
    private readonly shared: Shared,
    /** Its attacker is the defender of the first run. */
    private readonly isSwapped = false,
  ) {
    this.suffix = shared.runs++ === 0 ? '' : ` #${shared.runs}`;
  }

  *run(): Rolling<void> {
    for (const step of this.program.instructions) {
      if (!step.when || step.when(this.slots)) yield* this.perform(step);
    }
  }

  private *perform(step: Instruction): Rolling<void> {
    const { slots, names } = this;
    const { story } = this.shared;
    const handful = this.handfuls[step.handfuls[0] ?? -1];
    const dice = handful?.dice ?? [];
    switch (step.do) {
      case 'roll':
        return yield* this.roll(step);
      case 'reroll': {
        if (!handful?.die) return;
        const test = step.test(slots);
        const kept = dice.filter((face) => !passes(test, face));
        const request = this.request(handful.roll, handful.die, dice.length - kept.length);
        request.id += ` again ${step.at}`;
        request.purpose += ' again';
        handful.dice = [...kept, ...(yield* facesFor(request, handful.die))];
        story.push({ did: 'reroll', step, before: dice, after: handful.dice, slots, names });
        return;
      }
      case 'cancel': {
        const other = this.handfuls[step.against];
        if (!handful || !other) return;
        const { cancelled, ours, theirs } = cancelFaces(dice, other.dice);
        [handful.dice, other.dice] = [ours, theirs];
        story.push({ did: 'cancel', step, cancelled, slots, names });
        return;
      }
      case 'count': {
        const test = step.test(slots);
        const scoring = dice.filter((face) => passes(test, face));
        slots[step.at] = handful?.told?.get(step.at) ?? scoring.length;
        story.push({ did: 'score', step, scoring, slots, names });
        return;
      }
      case 'sum': {
        const scoring = keptDice(dice, step.keeping(slots));
        slots[step.at] = totalPips(scoring);
        story.push({ did: 'score', step, scoring, slots, names });
        return;
      }
      case 'let':
        slots[step.at] = step.value.of(slots);
        story.push({ did: 'let', step, slots, names });
        return;
      case 'read':
        return yield* this.read(step);
      case 'draw':
        return yield* this.draw(step);
      case 'group': {
        const grouping = groupDice(groupable(dice), targetsOf(step.table));
        story.push({ did: 'group', step, die: handful?.die ?? null, grouping, slots, names });
        return yield* this.suffer(step.earns(grouping.groups.map(({ target }) => target)), 1);
      }
      case 'apply': {
        story.push({ did: 'apply', step, slots, names });
        return yield* this.suffer(...appliedBy(step, slots));
      }
    }
  }

  private request({ name, by }: InstructionOf<'roll'>, die: DieKind, count: number): DiceRequest {
    const [id, who, faces] = [name + this.suffix, this.names[by], die.faces.length];
    const request: DiceRequest = { kind: 'dice', id, who, purpose: inWords(name), count, faces };
    if (!die.isPlain) request.symbols = die.faces;
    return request;
  }

  private *roll(step: InstructionOf<'roll'>): Rolling<void> {
    const { program, slots, names } = this;
    const die = step.die(slots);
    if (!die) return;
    const wanted = Math.max(0, step.count(slots));
    const count = Math.min(wanted, mostDice(program, step.at, die));
    const request = this.request(step, die, count);
    if (!step.isFixed || isPool(program, step.at)) request.pool = true;
    const told = yield* this.askCounts(step, die, request);
    const dice = told ? [] : yield* facesFor(request, die);
    slots[step.at] = told ? count : dice.length;
    this.handfuls[step.at] = { roll: step, die, dice, told };
    this.shared.story.push({
      did: 'roll',
      step,
      die,
      count,
      wanted,
      dice: told ? null : dice,
      slots,
      names,
    });
  }

  /** Where a handful is only counted, the players may say how many passed in place of its dice. */
  private *askCounts(
    { at }: Instruction,
    die: DieKind,
    request: DiceRequest,
  ): Rolling<RolledHandful['told']> {
    const users = this.program.users[at] ?? [];
    const counts = users
      .filter((one) => one.do === 'count')
      .filter((one) => isReady(this.program, one, at));
    if (request.count === 0 || counts.length === 0 || counts.length < users.length) return null;
    request.counts = counts.map(({ name, test }) => {
      const own = test(this.slots);
      return {
        name: inWords(name),
        faces: die.faces.flatMap((face, place) => (passes(own, face) ? place + 1 : [])),
      };
    });
    const answer = yield countsRequest(request);
    if (answer.length === 0) return null;
    return new Map(counts.map((one, place) => [one.at, (answer[place] ?? 1) - 1]));
  }

  private *read(step: InstructionOf<'read'>): Rolling<void> {
    const { slots, names } = this;
    const { table, row, by } = step;
    const purpose = inWords(step.name) || table.name;
    const { rolls, total: plain } = row
      ? { rolls: [], total: row.of(slots) }
      : yield* rollExpression(diceOf(table), names[by], purpose);
    const total = plain + step.modifier(slots);
    const cell = step.cell(total, slots);
    slots[step.at] = cell.number;
    this.shared.story.push({ did: 'read', step, rolls, total, cell, slots, names });
    yield* this.suffer(cell.consequence, 1);
  }

  private *draw(step: InstructionOf<'draw'>): Rolling<void> {
    const { slots, names } = this;
    const { deck, by } = step;
    const pile = pileIn(step, slots);
    const asked = { id: step.name + this.suffix, who: names[by], purpose: deck.name };
    const at = yield* drawCard(deck.cards, pile, asked);
    const [card, consequence] = [deck.cards[at], step.earns[at]];
    if (!card || !consequence) return;
    takeFromPile(step, slots, at);
    const drawer = this.isSwapped ? otherRole(by) : by;
    const draw = { deck: deck.id, by: drawer, ...afterDrawing(deck.cards, pile, at) };
    this.shared.story.push({ did: 'draw', step, card, draw, slots, names });
    yield* this.suffer(consequence, 1);
  }

  private *suffer({ sure, sequels }: Consequence, times: number): Rolling<void> {
    this.outcome = joinOutcomes(this.outcome, multiplyOutcome(sure, times));
    for (const sequel of sequels) {
      this.outcome = joinOutcomes(
        this.outcome,
        yield* this.follow(sequel, Math.min(times, LIMITS.repeats)),
      );
    }
  }

  /** Its dice are rolled afresh each of the `times`. */
  private *follow(sequel: Sequel, times: number): Rolling<Outcome> {
    const { slots, names, shared } = this;
    const { role } = sequel;
    let outcome = NO_OUTCOME;
    let amount = 0;
    for (let time = 0; time < times && shared.runs < MOST_RUNS; time++) {
      if (sequel.kind === 'rolled') {
        const rolled = yield* rollExpression(sequel.dice, names[role], sequel.words);
        shared.story.push({ did: 'follow', sequel, rolled, slots, names });
        amount += Math.max(0, rolled.total);
        outcome = { ...NO_OUTCOME, target: multiplyHarm(sequel.each, amount) };
      } else {
        shared.story.push({ did: 'follow', sequel, rolled: null, slots, names });
        const own = startingSlots(
          sequel.program,
          sequel.inputs.map((slot) => slots[slot] ?? 0),
        );
        const inner = new Resolver(
          sequel.program,
          own,
          { attacker: names[otherRole(role)], defender: names[role] },
          shared,
          this.isSwapped !== (role === 'attacker'),
        );
        yield* inner.run();
        // The cards that it drew are gone for this run too.
        for (const [at, slot] of sequel.inputs.entries())
          slots[slot] = own[sequel.program.instructions.length + at] ?? 0;
        outcome = joinOutcomes(outcome, inner.outcome);
      }
    }
    return withTargetAs(role, outcome);
  }
}

function* facesFor(request: DiceRequest, { faces }: DieKind): Rolling<DieFace[]> {
  return request.count === 0 ? [] : (yield request).map((place) => faces[place - 1] ?? place);
}

/** `inputs` are the values of the program's inputs, in order. `story` grows as the steps are run. */
export function* runProgram(
  program: Program,
  inputs: readonly number[],
  names: Fighters,
  story: Happening[] = [],
): Rolling<Run> {
  const shared: Shared = { story, runs: 0 };
  const resolver = new Resolver(program, startingSlots(program, inputs), names, shared);
  yield* resolver.run();
  const { outcome, slots, handfuls } = resolver;
  return { outcome, slots, handfuls, story: shared.story };
}
