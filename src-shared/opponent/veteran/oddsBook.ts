import { type Engagement, blowsOf } from '../../battle/fighting/engagement';
import { type Placed, terrainAt, unitAt } from '../../battle/movement/ground';
import { engagementOf } from '../../battle/orders/facts';
import type { Situation, Unit } from '../../battle/state/state';
import { levelOf, typeOf } from '../../battle/state/units';
import { ARCS, FACINGS, type Facing, arcOf, neighbours } from '../../grid/facing';
import { type Square, pointOf } from '../../grid/square';
import type { Ruleset } from '../../rules/schema/ruleset';
import { LIMITS } from '../../util/limits';
import { getOrCompute } from '../../util/memoize';
import type { AttackOption } from '../survey/attacks';
import { type ExpectedLoss, expectedLossOf } from './expectedLoss';

export interface Odds {
  dealt: ExpectedLoss;
  taken: ExpectedLoss;
}

/** The odds if both units have room to fall back, and if neither has. */
type OddsByRoom = Record<'free' | 'blocked', Odds>;

/** All that the engine makes of where two units stand. Those that fight alike share an id. */
interface Angle {
  id: number;
  targetAway: Facing | null;
  attackerAway: Facing | null;
}

/** Units that differ only in name, side and place. */
type Profile = Map<string, PlacedProfile>;

/** A profile on one kind of ground, among one kind of friends. */
export interface PlacedProfile {
  id: number;
  /** By angle and the other unit's placed profile. */
  against: Map<number, OddsByRoom>;
}

/** Past this size, in entries of some 80 bytes, the book starts afresh, so that memory stays flat. */
const LARGEST = 250_000;
/** What a profile, a placed profile or an expected loss counts for. */
const BULKY = 10;
/** More than a book ever holds, and small enough to leave the keys fast. */
const SITUATIONS = 2 ** 20;
const SPAN = 2 * LIMITS.largestBoard;
const KINDS = ['melee', 'shoot', 'bombard'];

function engage(view: Situation, { position, kind, target }: AttackOption): Engagement {
  const imagined = view.units[target.id] !== target;
  const then = imagined ? { ...view, units: { ...view.units, [target.id]: target } } : view;
  return engagementOf(then, position, { kind, target: target.id });
}

/**
 * Remembers the engine's answers about attacks, each under everything that it could depend on. It
 * holds no rule, and an answer is the same whether or not it was remembered.
 */
export class OddsBook {
  size = 0;
  private placedProfiles = 0;
  private readonly losses = new Map<string, ExpectedLoss>();
  private readonly profiles = new Map<string, Profile>();
  private readonly byUnit = new WeakMap<Unit, Profile>();
  private readonly angles = new Map<string, Map<number, Angle>>();
  private readonly angleIds = new Map<string, number>();
  /** The only traits of a neighbour that any modifier asks about. */
  private readonly felt: string[];

  constructor({ modifiers }: Ruleset) {
    const conditions = modifiers.flatMap(({ when }) => when);
    this.felt = conditions.flatMap((one) => (one.test === 'friendAdjacent' ? [one.trait] : []));
  }

  private profileOf(view: Situation, unit: Unit): Profile {
    return getOrCompute(this.byUnit, unit, () => {
      const { id, name, side, at, facing, acted, lastHit, command, ...rest } = unit;
      const key = JSON.stringify([rest, levelOf(view, unit)]);
      return getOrCompute(this.profiles, key, () => {
        this.size += BULKY;
        return new Map<string, PlacedProfile>();
      });
    });
  }

  placedProfileOf(view: Situation, unit: Placed, at: Square): PlacedProfile {
    const placedProfiles = this.profileOf(view, unit);
    let key = terrainAt(view, at).id;
    for (const square of neighbours(view.board, at)) {
      const other = unitAt(view, square);
      if (other?.side !== unit.side || other.id === unit.id) continue;
      for (const trait of typeOf(view, other).traits) {
        if (this.felt.includes(trait)) key += ` ${trait}`;
      }
    }
    return getOrCompute(placedProfiles, key, () => {
      this.size += BULKY;
      return { id: this.placedProfiles++, against: new Map() };
    });
  }

  angleOf(view: Situation, option: AttackOption): Angle {
    const { position, kind, target } = option;
    const { unit, origin } = position;
    const [from, to] = [pointOf(unit.at), pointOf(target.at)];
    let key = (to.x - from.x) * SPAN + (to.y - from.y);
    key = key * 4 + FACINGS.indexOf(unit.facing);
    key = key * 4 + FACINGS.indexOf(target.facing);
    key =
      key * 4 + (origin === unit.at ? 3 : ARCS.indexOf(arcOf(target.at, target.facing, origin)));
    key = key * 4 + KINDS.indexOf(kind);
    const angles = getOrCompute(this.angles, unit.type, () => new Map<number, Angle>());
    return getOrCompute(angles, key, () => {
      const { attack, value, attacker, defender } = engage(view, option);
      const facts = [attack, value, attacker.moved, attacker.struckIn, defender.struckIn].join();
      const id = getOrCompute(this.angleIds, facts, () => this.angleIds.size);
      this.size++;
      return { id, targetAway: defender.away, attackerAway: attacker.away };
    });
  }

  /** Many different attacks come to the same dice, so equal losses are kept once. */
  private shared(expected: ExpectedLoss): ExpectedLoss {
    return getOrCompute(this.losses, JSON.stringify([expected, ...expected.losses]), () => {
      this.size += BULKY;
      return expected;
    });
  }

  oddsOf(
    view: Situation,
    option: AttackOption,
    angle: Angle,
    own: PlacedProfile,
    other: PlacedProfile,
  ): OddsByRoom {
    return getOrCompute(own.against, angle.id * SITUATIONS + other.id, () => {
      const blows = blowsOf(view, engage(view, option));
      this.size += 2;
      const odds = (blocked: boolean): Odds => ({
        dealt: this.shared(expectedLossOf(view, blows, option.target, blocked)),
        taken: this.shared(expectedLossOf(view, blows, option.position.unit, blocked)),
      });
      return { free: odds(false), blocked: odds(true) };
    });
  }
}

const books = new WeakMap<Ruleset, OddsBook>();

export function oddsBookOf(ruleset: Ruleset): OddsBook {
  if ((books.get(ruleset)?.size ?? 0) > LARGEST) books.delete(ruleset);
  return getOrCompute(books, ruleset, () => new OddsBook(ruleset));
}
