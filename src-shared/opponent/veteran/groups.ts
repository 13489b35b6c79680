import { possibleFollowers, withFollowers } from '../../battle/engine/groups';
import { movedTo, placedUnit, type Placed } from '../../battle/movement/ground';
import type { Order } from '../../rules/schema/order';
import { bestOf, sum } from '../../util/lists';
import { orderFor, stayingPut } from '../survey/attacks';
import type { Appraisal } from './appraisal';
import type { Bid, Bidder } from './bids';

// Several units on one order, where that gains more than the orders that it saves would.

/** So many of the keenest movers are tried as leaders. */
const LEADERS = 4;

/** Its own best move, and each that goes straight ahead and so keeps a line together. */
function movesToLead(appraisal: Appraisal, { piece, paid, free }: Bidder): Placed[] {
  const { actual, grid } = appraisal;
  const { unit } = piece;
  const own = (paid ?? free)?.judged.option.position.unit;
  const moves = own && own.at !== unit.at ? [own] : [];
  if (!actual.ruleset.movement.facing) return moves;
  const open = appraisal.freeCells(piece);
  let cell = grid.cells.step(piece.cell, unit.facing);
  for (; cell !== null && open.includes(cell); cell = grid.cells.step(cell, unit.facing)) {
    const at = grid.squareOf(cell);
    if (own?.at !== at || own.facing !== unit.facing) moves.push(movedTo(unit, at));
  }
  return moves;
}

/** `spared` is what it is worth not to spend an order of its own on a bid. */
export function groupBids(
  appraisal: Appraisal,
  bidders: readonly Bidder[],
  spared: (bid: Bid) => number,
): Bid[] {
  const { actual, grid } = appraisal;
  const byUnit = new Map(bidders.map((one) => [one.piece.unit.id, one]));
  const alone = ({ paid, free }: Bidder): number => {
    const worths = [free, paid].map((bid) => (bid ? bid.gain - spared(bid) : 0));
    return Math.max(0, ...worths, (free?.gain ?? 0) + (worths[1] ?? 0));
  };

  function lead(leader: Bidder, there: Placed): (Bid & { saving: number }) | undefined {
    const judged = leader.activations.standingAs(there);
    const own = leader.bidFor(judged, judged.net - leader.holding.net);
    const order = orderFor({ ...stayingPut(leader.piece.unit), unit: there });
    if (own.gain < 0 || (own.cost === 0 && own.endsGo === 0)) return undefined;
    const gainsBy = ({ unit, to, facing }: Order): [gain: number, overAlone: number] => {
      const member = byUnit.get(unit);
      if (!member || member.activations.isBound) return [0, -1];
      const { net } = member.activations.standingAs(movedTo(member.piece.unit, to, facing));
      const gain = own.obeys * (net - member.holding.net);
      return [gain, gain - alone(member)];
    };
    const willing = possibleFollowers(actual, order).filter((one) => gainsBy(one)[1] > 0);
    if (willing.length === 0) return undefined;
    // Without the others, some may be cut off from the group.
    const all = withFollowers(actual, { ...order, with: willing.map(({ unit }) => unit) });
    const gains = all.map(gainsBy);
    const saving = sum(gains.map(([, over]) => over)) - spared(own);
    if (all.length === 1 || saving <= 0) return undefined;
    return {
      ...own,
      order: { ...order, with: all.slice(1).map(({ unit }) => unit) },
      units: all.map(({ unit }) => placedUnit(actual, unit)),
      gain: sum(gains.map(([gain]) => gain)) - own.mishap,
      saving,
    };
  }

  const hasNeighbour = ({ piece }: Bidder): boolean =>
    bidders.some(
      (one) => one.piece !== piece && grid.cells.distance(one.piece.cell, piece.cell) <= 1,
    );
  const keenness = ({ paid, free }: Bidder): number => (paid ?? free)?.gain ?? 0;
  const groups: Bid[] = [];
  let tried = 0;
  for (const leader of bidders.filter(hasNeighbour).sort((a, b) => keenness(b) - keenness(a))) {
    const isTaken = groups.some(({ units }) => units.some(({ id }) => id === leader.piece.unit.id));
    if (isTaken || leader.activations.isBound || tried++ >= LEADERS) continue;
    const ways = movesToLead(appraisal, leader).flatMap((there) => lead(leader, there) ?? []);
    const best = bestOf(ways, ({ saving }) => saving);
    if (best) groups.push(best);
  }
  return groups;
}
