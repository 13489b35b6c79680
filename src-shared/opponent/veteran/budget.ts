import { isPlaced } from '../../battle/movement/ground';
import { canDoAnything } from '../../battle/orders/wholeOrders';
import { priceOf } from '../../battle/sequences/bars';
import { cardInPlay, ordersLeftOn, refuseByCard } from '../../battle/sequences/goes';
import { readyUnits } from '../../battle/sequences/sequences';
import type { Situation } from '../../battle/state/state';
import { isMovingOn } from '../../battle/state/units';
import type { Chance } from '../../dice/generator';
import { ORDER_PARTS } from '../../rules/schema/order';
import type { Side } from '../../rules/schema/side';
import { LIMITS } from '../../util/limits';
import { bestOf, sum } from '../../util/lists';
import { present } from '../../util/words';
import { playsOf, underCard, type Hand } from '../survey/cards';
import { takesFromCard } from '../survey/leeway';
import { piecesOf, type BoardPiece } from '../survey/roles';
import { withCounters } from '../survey/supposed';
import { Appraisal } from './appraisal';
import {
  affordable,
  Bidder,
  bidsMet,
  claimOf,
  gainForCost,
  purseOf,
  type Bid,
  type Claim,
} from './bids';
import type { Doctrine } from './doctrine';
import { groupBids } from './groups';
import { precedence } from './precedence';
import { nextPart, type Part } from './teamwork';

// Which order comes next, where stages, prices, cards or tests mean that not every unit gets one.

/** In a bigger army, only this many units bid at a time: those first in precedence. */
const MOST_BIDDERS = 16;
/** With more pieces than this to order, it saves time by asking each only once. */
const HUGE_ARMY = 48;
/** What it is worth to keep, for a better time, each order of a card that could not be used now. */
const KEPT = 0.03;

function inPrecedence(appraisal: Appraisal, pieces: readonly BoardPiece[]): BoardPiece[] {
  const ranked = pieces.map((piece) => ({ piece, rank: precedence(appraisal, piece) }));
  return ranked.sort((a, b) => b.rank - a.rank).map(({ piece }) => piece);
}

/** Whether giving one order may be at the expense of another. */
function isScarce({ actual, rules }: Appraisal, ready: readonly BoardPiece[]): boolean {
  const fresh = ready.filter(({ unit }) => takesFromCard(actual, unit));
  return (
    rules.testsEndGo ||
    fresh.length > ordersLeftOn(cardInPlay(actual)) ||
    ready.some(({ unit }) => priceOf(actual, unit, ORDER_PARTS))
  );
}

/** A unit that holds its place in a team is given its order, so that the rest can count on it. */
function isWorthGiving({ isIdle, judged }: Bid, part: Part | undefined): boolean {
  return !isIdle || (part !== undefined && judged.option.attack === part.attack);
}

/** With orders enough for all, the first piece that has anything to do does it. */
function firstWilling(
  appraisal: Appraisal,
  pieces: readonly BoardPiece[],
  chance: Chance,
  part?: Part,
): Bid | undefined {
  for (const piece of pieces) {
    const { paid, free } = new Bidder(
      appraisal,
      piece,
      chance,
      piece === part?.piece ? part : undefined,
    );
    const bid = paid ?? free;
    if (bid && isWorthGiving(bid, part)) return bid;
  }
  return undefined;
}

/** Shares the budget among units and groups. */
function allot(appraisal: Appraisal, bidders: readonly Bidder[]): Bid[] {
  const { actual, friends } = appraisal;
  const waiting = friends.filter(({ unit }) => unit.acted);
  const claims: Claim[] = present([
    ...bidders.map(({ paid }) => paid),
    ...waiting.map((piece) => claimOf(appraisal, piece)),
  ]);
  const met = affordable(actual, claims);
  if (!actual.ruleset.orders?.groups) return bidsMet(bidders, met);
  // An order is worth what the best claim that went without would have made of it.
  const unmet = claims.filter((claim) => !met.includes(claim));
  const spared = ({ units: [payer], cost, gain, endsGo }: Bid): number => {
    const key = payer && purseOf(actual, payer)[0];
    const rivals = unmet.filter(({ units: [one] }) => one && purseOf(actual, one)[0] === key);
    return cost * Math.max(0, ...rivals.map(gainForCost)) + endsGo * gain;
  };
  const groups = groupBids(appraisal, bidders, spared);
  const isGrouped = ({ units: [unit] }: Claim): boolean =>
    groups.some(({ units }) => units.some(({ id }) => id === unit?.id));
  const rest = claims.filter((claim) => !isGrouped(claim));
  return bidsMet(bidders, affordable(actual, [...groups, ...rest]));
}

/** A piece with nothing to do holds, or it would be asked again before every order. */
function nextInLine(
  appraisal: Appraisal,
  pieces: readonly BoardPiece[],
  chance: Chance,
): Bid | undefined {
  const part = nextPart(appraisal, pieces);
  const piece = present([part?.piece, ...inPrecedence(appraisal, pieces)]).find(({ unit }) =>
    canDoAnything(appraisal.actual, unit),
  );
  if (!piece) return undefined;
  const bidder = new Bidder(appraisal, piece, chance, piece === part?.piece ? part : undefined);
  return bidder.paid ?? bidder.free ?? bidder.bidFor(bidder.holding, 0);
}

/** The next order, or none if nothing more is worth doing. */
export function nextBid(
  appraisal: Appraisal,
  pieces: readonly BoardPiece[],
  chance: Chance,
): Bid | undefined {
  const ableAmong = (some: readonly BoardPiece[]): BoardPiece[] =>
    some.filter(({ unit }) => canDoAnything(appraisal.actual, unit));
  // Extra moves are lost once another unit has an order.
  const moving = ableAmong(pieces.filter(({ unit }) => isMovingOn(unit)));
  const onward = firstWilling(appraisal, inPrecedence(appraisal, moving), chance);
  if (onward) return onward;
  if (pieces.length > HUGE_ARMY && !isScarce(appraisal, pieces))
    return nextInLine(appraisal, pieces, chance);

  const ready = ableAmong(pieces);
  const part = nextPart(appraisal, ready);
  const others = ready.filter((piece) => piece !== part?.piece && !moving.includes(piece));
  const queue = present([part?.piece, ...inPrecedence(appraisal, others)]);
  if (!isScarce(appraisal, ready)) return firstWilling(appraisal, queue, chance, part);

  const bidders = queue
    .slice(0, MOST_BIDDERS)
    .map((piece) => new Bidder(appraisal, piece, chance, piece === part?.piece ? part : undefined));
  const bids = allot(appraisal, bidders)
    .filter((bid) => isWorthGiving(bid, part))
    .sort((a, b) => bidders.indexOf(a.bidder) - bidders.indexOf(b.bidder));
  // In a chain of tests, the most is gained by going in order of gain for the risk of ending it.
  const next =
    bids.find(({ endsGo }) => endsGo === 0) ?? bestOf(bids, (bid) => bid.gain / bid.endsGo);
  return next ?? firstWilling(appraisal, queue.slice(MOST_BIDDERS), chance);
}

/** What each card of a hand is worth: the best orders that it allows, and its effect. */
export function gainsOfCards(
  view: Situation,
  side: Side,
  hand: Hand,
  doctrine: Doctrine,
  chance: Chance,
): number[] {
  const open = underCard(view, null);
  const plays = playsOf(view, side, hand);
  const army = readyUnits(open).filter(isPlaced);
  const units = army.filter((unit) => plays.some(({ table }) => !refuseByCard(table, unit)));
  // A card may bring orders of its own, so every unit bids as if there were plenty.
  const plenty = units.map((unit): [string, number] => [purseOf(view, unit)[0], LIMITS.counter]);
  const table = withCounters(open, Object.fromEntries(plenty));
  const appraisal = units.length > 0 ? new Appraisal(table, side, doctrine) : null;
  const claims = piecesOf(table, units).flatMap((piece): Claim[] => {
    if (!appraisal) return [];
    const { paid, free, holding, activations } = new Bidder(appraisal, piece, chance);
    const { net } = (paid ?? free)?.judged ?? holding;
    const gain = net - activations.idle().net;
    return gain > 0 ? [{ units: [piece.unit], gain, cost: paid?.cost ?? 0, takesCard: true }] : [];
  });
  return plays.map(({ table: played, gain }) => {
    const allowed = claims.filter(({ units: [unit] }) => unit && !refuseByCard(played, unit));
    const met = affordable(played, allowed);
    const most = Math.min(ordersLeftOn(cardInPlay(played)), army.length / 2);
    return gain + sum(met.map((claim) => claim.gain)) - KEPT * Math.max(0, most - met.length);
  });
}
