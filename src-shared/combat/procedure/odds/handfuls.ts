import type { DieFace } from '../../../rules/schema/values';
import { sum } from '../../../util/lists';
import { getOrCompute } from '../../../util/memoize';
import type { Budget, Pools } from '../../groups/grouping';
import { countHands } from '../../groups/lattice';
import type { Forecast } from '../../mechanic';
import { cancelFaces, faceKey, keptDice, passes, totalPips, type DieKind } from '../faces';
import {
  isReady,
  mostDice,
  type Instruction,
  type InstructionOf,
  type Program,
  type Slots,
} from '../program';
import { binomial } from './faceByFace';
import { Tallier, dieKey, sortFaces, type Tallies, type UnseenDice } from './tallies';

// What is known of each handful while the odds are counted. Dice stay unseen for as long as they
// can. They are then tallied face by face, and are listed roll by roll only as a last resort.

/** One way in which a step can go. */
export interface Fork {
  slots: number[];
  chance: number;
}

interface Unseen extends UnseenDice {
  dice: null;
  /** How many dice of the same kind have cancelled against it, where it is next to be grouped. */
  against: number;
}

/** Of faces that no later step tells apart, the first stands for all. */
interface Seen {
  die: DieKind;
  dice: DieFace[];
}

type DiceStep = InstructionOf<'roll' | 'reroll' | 'cancel' | 'count' | 'sum'>;

/** In a handful's slot. Any other number there is its place in the list of handfuls. */
const NO_DICE = 0;
/** Every count and sum of it is in its own slot already. */
const TALLIED = -1;

const LISTING_COST = 150;

export class HandfulOdds {
  /** The first roll that had to be held to the limit of a handful. */
  overLimit: Forecast['overLimit'];
  private readonly known: (Unseen | Seen | undefined)[] = [undefined];
  private readonly tallier: Tallier;
  private readonly places = new Map<string, number>();

  constructor(
    private readonly program: Program,
    private readonly budget: Budget,
  ) {
    this.tallier = new Tallier(program, budget);
  }

  /** Does a step to `slots` and gives `null`, or else gives the ways in which it can go. */
  perform(step: DiceStep, slots: number[]): Fork[] | Tallies | null {
    if (step.do === 'roll') return this.roll(step, slots);
    const handful = this.at(slots, step.dice);
    if (!handful) return null;
    if (step.do === 'reroll') return this.reroll(step, handful, slots);
    if (step.do === 'cancel') return this.cancel(step, handful, slots);
    if (handful.dice) {
      slots[step.at] = this.score(step, handful.dice, slots);
      return null;
    }
    return (
      this.tally(step, slots, handful) ??
      this.reveal(step.dice, step.at, { slots, chance: 1 }).map((fork) => {
        this.perform(step, fork.slots);
        return fork;
      })
    );
  }

  /** The pools that the odds of grouping take, unless the dice are not plain or have been meddled with. */
  poolsAt(slots: Slots, slot: number): Pools | null {
    const handful = this.at(slots, slot);
    if (!handful || !isFresh(handful)) return null;
    return { faces: handful.die.faces.length, attack: handful.count, defence: handful.against };
  }

  diceAt(slots: Slots, slot: number): DieFace[] {
    return this.at(slots, slot)?.dice ?? [];
  }

  /** Every roll of a handful that the steps from `now` on can tell apart. */
  reveal(slot: number, now: number, from: Fork): Fork[] {
    const handful = this.at(from.slots, slot);
    if (!handful || handful.dice) return [{ slots: [...from.slots], chance: from.chance }];
    return this.rolls(handful, [], slot, now, from);
  }

  private at(slots: Slots, slot: number): Unseen | Seen | undefined {
    const place = slots[slot] ?? NO_DICE;
    return place === TALLIED ? undefined : this.known[place];
  }

  /** Equal handfuls get one place, so that the ways that lead to them can be merged. */
  private placeOf(handful: Unseen | Seen): number {
    const key = handful.dice
      ? `${handful.die.key} ${handful.dice.toSorted().join('\n')}`
      : `? ${handful.count} ${handful.against} ${dieKey(handful)}`;
    return getOrCompute(this.places, key, () => this.known.push(handful) - 1);
  }

  private usersFrom(slot: number, now: number): Instruction[] {
    return this.program.users[slot]?.filter(({ at }) => at >= now) ?? [];
  }

  private roll(step: InstructionOf<'roll'>, slots: number[]): null {
    const [die, wanted] = [step.die(slots), step.count(slots)];
    if (!die || wanted < 1) return null;
    const count = Math.min(wanted, mostDice(this.program, step.at, die));
    if (count < wanted) this.overLimit ??= { step: step.at, wanted, most: count };
    slots[step.at] = this.placeOf({ die, dice: null, count, chances: die.chances, against: 0 });
    return null;
  }

  private reroll(
    step: InstructionOf<'reroll'>,
    handful: Unseen | Seen,
    slots: number[],
  ): Fork[] | null {
    const { die } = handful;
    const test = step.test(slots);
    if (handful.dice) {
      const kept = handful.dice.filter((face) => !passes(test, face));
      const again = { die, count: handful.dice.length - kept.length, chances: die.chances };
      return this.rolls(again, kept, step.dice, step.at + 1, { slots, chance: 1 });
    }
    const stays = die.distinct.map((face, at) =>
      passes(test, face) ? 0 : (handful.chances[at] ?? 0),
    );
    const goes = sum(handful.chances.map((chance, at) => chance - (stays[at] ?? 0)));
    const chances = stays.map((chance, at) => chance + goes * (die.chances[at] ?? 0));
    slots[step.dice] = this.placeOf({ ...handful, chances });
    return null;
  }

  private cancel(
    step: InstructionOf<'cancel'>,
    ours: Unseen | Seen,
    slots: number[],
  ): Fork[] | Tallies | null {
    const theirs = this.at(slots, step.against);
    if (!theirs) return null;
    const later = step.handfuls.flatMap((slot) => this.usersFrom(slot, step.at + 1));
    const [next] = later;
    if (
      later.length === 1 &&
      next?.do === 'group' &&
      isFresh(ours) &&
      isFresh(theirs) &&
      ours.die === theirs.die
    ) {
      const [grouped, other] = next.dice === step.dice ? [ours, theirs] : [theirs, ours];
      slots[next.dice] = this.placeOf({ ...grouped, against: other.count });
      return null;
    }
    const tallied = !ours.dice && !theirs.dice && this.tally(step, slots, ours, theirs);
    if (tallied) return tallied;
    return this.reveal(step.dice, step.at, { slots, chance: 1 })
      .flatMap((fork) => this.reveal(step.against, step.at, fork))
      .map((fork) => {
        const left = cancelFaces(
          this.diceAt(fork.slots, step.dice),
          this.diceAt(fork.slots, step.against),
        );
        fork.slots[step.dice] = this.placeOf({ die: ours.die, dice: left.ours });
        fork.slots[step.against] = this.placeOf({ die: theirs.die, dice: left.theirs });
        return fork;
      });
  }

  private score(
    step: InstructionOf<'count' | 'sum'>,
    dice: readonly DieFace[],
    slots: Slots,
  ): number {
    if (step.do === 'sum') return totalPips(keptDice(dice, step.keeping(slots)));
    const test = step.test(slots);
    const passed = dice.filter((face) => passes(test, face)).length;
    return Math.min(passed, this.program.ceilings[step.at] ?? passed);
  }

  private tally(step: Instruction, slots: number[], ours: Unseen, theirs?: Unseen): Tallies | null {
    const tallies = this.tallier.tally(step, slots, ours, theirs);
    if (tallies) for (const slot of step.handfuls) slots[slot] = TALLIED;
    return tallies;
  }

  /** Each way that some dice can fall, beside those `kept`. */
  private rolls(
    rolled: UnseenDice,
    kept: DieFace[],
    slot: number,
    now: number,
    from: Fork,
  ): Fork[] {
    const users = this.usersFrom(slot, now);
    const toldBy = (user: Instruction, face: DieFace): boolean | string =>
      'test' in user && isReady(this.program, user, now)
        ? passes(user.test(from.slots), face)
        : faceKey(face);
    const {
      faces,
      chances: [chances],
    } = sortFaces([rolled], (face) => users.map((user) => toldBy(user, face)).join());
    this.budget.left -=
      countHands(rolled.count, faces.length - 1) * (LISTING_COST + 10 * rolled.count);
    const forks: Fork[] = [];
    const share = (sort: number, dice: DieFace[], left: number, chance: number): void => {
      const face = faces[sort];
      if (face === undefined) {
        const slots = from.slots.with(slot, this.placeOf({ die: rolled.die, dice }));
        forks.push({ slots, chance });
        return;
      }
      const own =
        sort === faces.length - 1 ? 1 : (chances[sort] ?? 0) / (sum(chances.slice(sort)) || 1);
      binomial(left, own).forEach((part, taken) => {
        if (part > 0)
          share(
            sort + 1,
            [...dice, ...new Array<DieFace>(taken).fill(face)],
            left - taken,
            chance * part,
          );
      });
    };
    if (this.budget.left >= 0) share(0, kept, rolled.count, from.chance);
    return forks;
  }
}

/** Plain dice, just as they were rolled. */
function isFresh(handful: Unseen | Seen): handful is Unseen {
  return !handful.dice && handful.die.isPlain && handful.chances === handful.die.chances;
}
