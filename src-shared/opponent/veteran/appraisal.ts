import {
  type Placed,
  isClosedTo,
  placedUnit,
  placedUnits,
  unitAt,
} from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import { canFallBack } from '../../battle/state/units';
import { type Facing, step } from '../../grid/facing';
import type { Square } from '../../grid/square';
import type { Objective } from '../../rules/schema/scenario';
import type { Side } from '../../rules/schema/side';
import { getOrCompute } from '../../util/memoize';
import type { AttackOption } from '../survey/attacks';
import type { Doctrine } from './doctrine';
import { foresee } from './foresight';
import { type Odds, type OddsBook, type PlacedProfile, oddsBookOf } from './oddsBook';
import { Stakes } from './stakes';

/** An attack with its odds, and what it is worth to the side that makes it. */
export interface Weighed {
  option: AttackOption;
  odds: Odds;
  /** The target has nowhere to fall back to. */
  trapped: boolean;
  gain: number;
  cost: number;
}

/** One side's reading of the table, for the length of one decision. */
export class Appraisal {
  /** The table after the moves that have been declared, on which an order is judged. */
  readonly view: Situation;
  readonly declared: AttackOption[];
  readonly friends: Placed[];
  readonly enemies: Placed[];
  readonly stakes: Stakes;
  private readonly book: OddsBook;
  private readonly placedProfiles = new Map<string, Map<Square, PlacedProfile>>();

  constructor(
    /** The table as it stands, on which an order has to be legal. */
    readonly actual: Situation,
    readonly side: Side,
    readonly doctrine: Doctrine,
  ) {
    const { view, attacks } = foresee(actual);
    this.view = view;
    this.declared = attacks;
    const units = placedUnits(view);
    this.friends = units.filter((unit) => unit.side === side);
    this.enemies = units.filter((unit) => unit.side !== side);
    this.stakes = new Stakes(view, side, doctrine);
    this.book = oddsBookOf(view.ruleset);
  }

  private placedProfileOf({ id, at }: Placed): PlacedProfile {
    const known = getOrCompute(this.placedProfiles, id, () => new Map<Square, PlacedProfile>());
    return getOrCompute(known, at, () =>
      this.book.placedProfileOf(this.view, placedUnit(this.view, id), at),
    );
  }

  objectiveAt(square: Square): Objective | undefined {
    return this.view.objectives.find((objective) => objective.square === square);
  }

  /** The square that `foe` has come from counts as empty, and so does the unit's own. */
  isBlocked(unit: Placed, away: Facing | null, foe?: Placed): boolean {
    const square = away && step(this.view.board, unit.at, away);
    if (!square || !canFallBack(this.view, unit) || isClosedTo(this.view, unit, square))
      return true;
    const other = unitAt(this.view, square);
    return other !== undefined && other.id !== unit.id && other.id !== foe?.id;
  }

  /** Either unit may be imagined on another square than the one that it is on. */
  weigh(option: AttackOption): Weighed {
    const { view, book, stakes } = this;
    const { position, target } = option;
    const { unit } = position;
    const angle = book.angleOf(view, option);
    const { free, blocked } = book.oddsOf(
      view,
      option,
      angle,
      this.placedProfileOf(unit),
      this.placedProfileOf(target),
    );
    const trapped = free.dealt.fallsBack > 0 && this.isBlocked(target, angle.targetAway, unit);
    const cornered = free.taken.fallsBack > 0 && this.isBlocked(unit, angle.attackerAway);
    const { dealt } = trapped ? blocked : free;
    const { taken } = cornered ? blocked : free;
    const prize = this.objectiveAt(target.at);
    const dislodged = dealt.killed + (trapped ? 0 : dealt.fallsBack);
    const opened = prize && prize.holder !== unit.side ? stakes.ofObjective(prize) / 2 : 0;
    const gain = stakes.ofLoss(dealt, target) + dislodged * opened;
    return { option, odds: { dealt, taken }, trapped, gain, cost: stakes.ofLoss(taken, unit) };
  }

  /** A side that is losing on the clock grows careless of its own losses. */
  worthOf({ gain, cost }: Weighed): number {
    const { behind, clock } = this.stakes;
    return gain - cost * this.doctrine.ownLosses * (behind ? 1 - 0.3 * clock : 1);
  }
}
