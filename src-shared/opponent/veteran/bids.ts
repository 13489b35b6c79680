import type { Placed } from '../../battle/movement/ground';
import { priceOf } from '../../battle/sequences/bars';
import { cardInPlay, ordersLeftOn } from '../../battle/sequences/goes';
import { counterKey, counterOf } from '../../battle/state/counters';
import type { Situation } from '../../battle/state/state';
import type { Chance } from '../../dice/generator';
import type { Order } from '../../rules/schema/order';
import { bestOf, byId } from '../../util/lists';
import { present } from '../../util/words';
import { orderNow, takesFromCard, waitFor } from '../survey/leeway';
import type { BoardPiece } from '../survey/roles';
import { Activations, type Activation, type Judged } from './activations';
import type { Appraisal } from './appraisal';
import type { Part } from './teamwork';
import { termsFor, type Terms } from './terms';

// Where orders are scarce, each unit bids for one with what it would gain over holding.

/** A call on the budget. */
export interface Claim extends Pick<Terms, 'cost' | 'takesCard'> {
  /** The first pays. */
  units: Placed[];
  /** Allowing for the chance that it is not obeyed. */
  gain: number;
}

export interface Bid extends Claim, Terms {
  bidder: Bidder;
  judged: Judged;
  order: Order;
}

/** What an attack that the stage demands bids. */
const DEMANDED = 1000;
/** A smaller gain is not worth an order. */
const LEAST_GAIN = 0.005;

export class Bidder {
  readonly activations: Activations;
  /** What it is left with if it is given no order, or does not obey. */
  readonly holding: Judged;
  /** The best plan that costs nothing, and any better one that costs something. */
  readonly free: Bid | undefined;
  readonly paid: Bid | undefined;
  private readonly terms: ReturnType<typeof termsFor>;

  constructor(
    private readonly appraisal: Appraisal,
    readonly piece: BoardPiece,
    chance: Chance,
    part?: Part,
  ) {
    const activations = (this.activations = new Activations(appraisal, piece, chance, part));
    this.terms = termsFor(appraisal, piece.unit);
    const isFree = (option: Activation): boolean => {
      const { cost, takesCard } = this.termsOf(option);
      return cost === 0 && !takesCard;
    };
    const isStill = (option: Activation): boolean =>
      option.position.unit.at === piece.unit.at && this.termsOf(option).isIdle && isFree(option);
    const stays = activations.best({ among: isStill });
    const holding = (this.holding = stays ?? activations.idle());
    const netOf = (option: Activation, net: number): number => {
      const { obeys, mishap } = this.termsOf(option);
      return net - (1 - obeys) * Math.max(0, net - holding.net) - mishap - LEAST_GAIN;
    };
    const { isBound } = activations;
    const free = activations.best({ among: isFree, netOf, over: isBound ? undefined : holding });
    const over = free ?? (isBound ? undefined : holding);
    const [, funds] = purseOf(appraisal.actual, piece.unit);
    const isPaid = (option: Activation): boolean =>
      !isFree(option) && this.termsOf(option).cost <= funds;
    const paid = activations.best({ among: isPaid, netOf, over });
    const least = isBound ? holding.net - DEMANDED : holding.net;
    this.free = free && this.bidFor(free, free.net - least);
    this.paid = paid && this.bidFor(paid, paid.net - (free?.net ?? least));
  }

  private termsOf({ position, deed }: Activation): Terms {
    return this.terms(orderNow(this.appraisal.actual, position, deed), deed);
  }

  bidFor(judged: Judged, gain: number): Bid {
    const { position, deed } = judged.option;
    const order = orderNow(this.appraisal.actual, position, deed);
    const units = [this.piece.unit];
    return { ...this.terms(order, deed), units, gain, bidder: this, judged, order };
  }
}

/** A unit that has moved up for a later attack must be left the means to make it. */
export function claimOf(appraisal: Appraisal, piece: BoardPiece): Claim | undefined {
  const { actual } = appraisal;
  const { unit, role } = piece;
  const isPaid = role.attacks.some(
    ({ kind }) => waitFor(actual, kind) && priceOf(actual, unit, [kind]),
  );
  const attacks = isPaid ? appraisal.attacksOf(piece) : [];
  const best = bestOf(attacks, (attack) => appraisal.worthOf(attack));
  if (!best || !waitFor(actual, best.option.kind)?.isSure) return undefined;
  const [gain, price] = [appraisal.worthOf(best), priceOf(actual, unit, [best.option.kind])];
  return gain > 0 && price
    ? { units: [unit], gain, cost: price.cost, takesCard: false }
    : undefined;
}

/** The counter that a unit's orders are paid from, and what is in it. */
export function purseOf(view: Situation, unit: Placed): [key: string, funds: number] {
  const id = view.ruleset.orders?.counter;
  if (id === undefined) return ['', Infinity];
  const [counter, holder] = [byId(view.ruleset.counters, id), { unit, side: unit.side }];
  return [counterKey(counter, holder) ?? '', counterOf(view, counter, holder)];
}

export function gainForCost({ gain, cost }: Claim): number {
  return gain / Math.max(1, cost);
}

/** Those that the budget runs to, taking the best for their cost first. No unit has two. */
export function affordable<One extends Claim>(view: Situation, claims: readonly One[]): One[] {
  const spent = new Map<string, number>();
  const served = new Set<string>();
  let places = ordersLeftOn(cardInPlay(view));
  return claims
    .toSorted((a, b) => gainForCost(b) - gainForCost(a))
    .filter(({ units, cost, takesCard }) => {
      const [key, funds] = units[0] ? purseOf(view, units[0]) : ['', 0];
      const total = (spent.get(key) ?? 0) + cost;
      const wanted = takesCard ? units.filter((unit) => takesFromCard(view, unit)).length : 0;
      if (total > funds || wanted > places || units.some(({ id }) => served.has(id))) return false;
      spent.set(key, total);
      places -= wanted;
      for (const { id } of units) served.add(id);
      return true;
    });
}

/** Each unit's paid bid if that was met, and otherwise its free one. */
export function bidsMet(bidders: readonly Bidder[], met: readonly Claim[]): Bid[] {
  const served = new Set(met.flatMap(({ units }) => units.map(({ id }) => id)));
  return present([
    ...met.filter((claim): claim is Bid => 'order' in claim),
    ...bidders.map(({ piece, free }) => !served.has(piece.unit.id) && free),
  ]);
}
