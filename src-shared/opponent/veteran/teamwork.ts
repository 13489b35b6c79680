import { orderToJoin } from '../../battle/engine/combining';
import { pathsBack } from '../../battle/movement/fallingBack';
import { fitsAmong, movedTo, terrainAt, unitsAt, type Placed } from '../../battle/movement/ground';
import type { PlannedPosition } from '../../battle/orders/legality';
import { priceOf } from '../../battle/sequences/bars';
import { ordersWait } from '../../battle/sequences/declaring';
import { unitsLeftToOrder } from '../../battle/sequences/sequences';
import { bestOf, groupedBy, sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { combinesWith, type AttackOption } from '../survey/attacks';
import { isDemanded, takesFromCard, waitFor } from '../survey/leeway';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal, Helper, Weighed } from './appraisal';
import { committedTo, HELPERS, orderOf, type Member } from './members';

// Several units against one: joining in its attack, or standing in the way of its fall-back. Nothing
// is remembered. The plan is made afresh for each order, and holds because those who have moved up
// now cost nothing.

/** What one piece does next for its team. */
export interface Part {
  piece: BoardPiece;
  position: PlannedPosition;
  /** The attack of the whole team. */
  attack: Weighed;
  /** It makes that attack, or takes its place to join in it, or only to block the target's way back. */
  task: 'attack' | 'join' | 'block';
  /** What the team gains, less what the others could have done alone. */
  worth: number;
}

interface Team {
  leader: BoardPiece;
  members: Member[];
  attack: Weighed;
  /** Over what they would all do alone. */
  gain: number;
}

/** How many ways of leading are tried for each target. */
const LEADS = 4;
/** Less than this is not worth the trouble. */
const LEAST_GAIN = 0.05;
/** What a plan is worth when the enemy may act before it is complete. */
const INTERRUPTED = 0.7;

class Planner {
  /** The pieces that may yet be given an order before the attack is rolled. */
  private readonly free: BoardPiece[];
  private readonly solos = new Map<BoardPiece, number>();

  constructor(
    private readonly appraisal: Appraisal,
    private readonly ready: readonly BoardPiece[],
  ) {
    const { sequence } = appraisal.actual;
    const isDue = ({ id, acted }: Placed): boolean =>
      sequence.kind === 'phased'
        ? sequence.waiting.includes(id)
        : sequence.kind === 'individual' && !acted;
    const later = appraisal.friends.filter(
      ({ unit }) => isDue(unit) && !ready.some((one) => one.unit.id === unit.id),
    );
    this.free = [...ready, ...later];
  }

  private alone(piece: BoardPiece): number {
    const { appraisal } = this;
    return getOrCompute(this.solos, piece, () => {
      const attacks = appraisal.attacksOf(piece);
      const isBound =
        attacks.some(({ option }) => isDemanded(appraisal.actual, option.kind)) &&
        appraisal.freeCells(piece).length === 1;
      return Math.max(isBound ? -Infinity : 0, ...attacks.map((one) => appraisal.worthOf(one)));
    });
  }

  /** Every place from which a piece could join the attack, or might block the target's way back. */
  private placesFor(piece: BoardPiece, lead: AttackOption): Helper[] {
    const { appraisal } = this;
    const { view, actual, grid, rules } = appraisal;
    const { unit } = piece;
    const { target } = lead;
    // A unit that is called in turns to face the target, which may spoil its shot.
    const couldJoin = ({ kind, position: { unit: there } }: AttackOption): boolean =>
      there.at === unit.at && !ordersWait(actual) && !waitFor(actual, lead.kind)
        ? typeof orderToJoin(actual, orderOf(lead), unit.id) !== 'string'
        : kind === 'melee' || grid.distance(there.at, target.at) > 1;
    const joining = (combinesWith(view, lead.kind) ? appraisal.attacksOf(piece) : [])
      .map(({ option }) => option)
      .filter((one) => one.target.id === target.id && combinesWith(view, one.kind))
      .filter(couldJoin);
    const aim = grid.cellOf(target.at);
    const near = view.ruleset.movement.zoneBlocks ? 2 : 1;
    if (!rules.cutsOff || grid.cells.distance(piece.cell, aim) > near + piece.role.stride + 1)
      return joining;
    const blocking = appraisal
      .freeCells(piece)
      .filter((cell) => grid.cells.distance(cell, aim) <= near)
      .map((cell) => movedTo(unit, grid.squareOf(cell), grid.cells.bearing(cell, aim, unit.facing)))
      .map((there) => ({
        position: { unit: there, origin: unit.at, withdrew: false },
        kind: null,
      }));
    return [...joining, ...blocking];
  }

  /** Where a piece does most for a team: closing the ways back, then joining in, then in cover. */
  private placeIn(piece: BoardPiece, lead: AttackOption, members: Member[]): Helper | undefined {
    const { appraisal } = this;
    const { view, grid, rules } = appraisal;
    const { target } = lead;
    const placed = [lead, ...members].map(({ position }) => position.unit);
    const hasRoom = ({ position: { unit } }: Helper): boolean =>
      fitsAmong(view, unit, [
        ...unitsAt(view, unit.at),
        ...placed.filter(({ at }) => at === unit.at),
      ]);
    const places = this.placesFor(piece, lead).filter(hasRoom);
    if (places.length === 0) return undefined;
    const away = grid.bearing(lead.position.unit.at, target.at, grid.opposite(target.facing));
    const waysOpen = (units: Placed[]): number =>
      rules.cutsOff ? pathsBack(appraisal.tableWith(units), target, away, 1).flat().length : 0;
    const before = waysOpen(placed);
    const useful = places.flatMap((place) => {
      const { unit, origin } = place.position;
      const left = before > 0 ? waysOpen([...placed, unit]) : 0;
      if (!place.kind && left >= before) return [];
      const closed = before - left + (before > 0 && left === 0 ? 10 : 0);
      const comfort = terrainAt(view, unit.at).cover + Number(unit.at === origin) / 2;
      return { place, merit: closed + (place.kind ? 5 : 0) + comfort / 3 };
    });
    return bestOf(useful, ({ merit }) => merit)?.place;
  }

  /**
   * The best team behind one leader. It goes on adding friends after one has added nothing, since it
   * may take two more to reach the next column of a table.
   */
  private teamBehind(leader: BoardPiece, lead: AttackOption): Team | undefined {
    const { appraisal } = this;
    const { actual, grid } = appraisal;
    const members = committedTo(appraisal, lead);
    const teams: Team[] = [];
    const consider = (): void => {
      const attack = appraisal.weigh(lead, [...members]);
      const apart = this.alone(leader) + sum(members.map(({ alone }) => alone));
      teams.push({
        leader,
        members: [...members],
        attack,
        gain: appraisal.worthOf(attack) - apart,
      });
    };
    if (members.length > 0) consider();
    const most = members.length + HELPERS;
    const isCounted = ({ unit }: BoardPiece): boolean =>
      actual.sequence.kind === 'cards' || takesFromCard(actual, unit);
    let spare = unitsLeftToOrder(actual) - Number(isCounted(leader));
    const price = priceOf(actual, leader.unit, ['move', lead.kind]);
    let funds = price ? price.funds - price.cost : Infinity;
    const aim = grid.cellOf(lead.target.at);
    const others = this.free
      .filter((one) => one !== leader && grid.cells.distance(one.cell, aim) <= one.role.reach + 2)
      .sort((a, b) => this.alone(a) - this.alone(b));
    for (const piece of others) {
      const hasRoom = members.length < most && (spare > 0 || !isCounted(piece));
      const place = hasRoom ? this.placeIn(piece, lead, members) : undefined;
      if (!place) continue;
      const stays = place.position.unit.at === piece.unit.at;
      const cost = (!stays && priceOf(actual, piece.unit, ['move'])?.cost) || 0;
      if (cost > funds) continue;
      funds -= cost;
      spare -= Number(isCounted(piece));
      members.push({ position: place.position, kind: place.kind, piece, alone: this.alone(piece) });
      consider();
    }
    return bestOf(teams, ({ gain }) => gain);
  }

  bestTeam(): Team | undefined {
    const { appraisal } = this;
    const leads = this.ready
      .flatMap((piece) => appraisal.attacksOf(piece).map((attack) => ({ piece, attack })))
      .sort((a, b) => appraisal.worthOf(b.attack) - appraisal.worthOf(a.attack));
    const byTarget = groupedBy(leads, ({ attack }) => attack.option.target.id);
    const teams = [...byTarget.values()].flatMap((all) => {
      // Each piece's best way comes before any piece's second best.
      const byPiece = [...groupedBy(all, ({ piece }) => piece).values()];
      return [0, 1, 2]
        .flatMap((rank) => byPiece.flatMap((ways) => ways[rank] ?? []))
        .slice(0, LEADS)
        .flatMap(({ piece, attack }) => this.teamBehind(piece, attack.option) ?? []);
    });
    return bestOf(teams, ({ gain }) => gain);
  }
}

/** The next step towards the attack that gains most by teamwork, if any does. */
export function nextPart(appraisal: Appraisal, ready: readonly BoardPiece[]): Part | undefined {
  const { rules, actual } = appraisal;
  if (!rules.combines && !rules.cutsOff) return undefined;
  const team = new Planner(appraisal, ready).bestTeam();
  if (!team) return undefined;
  const { leader, members, attack, gain } = team;
  const { position, kind } = attack.option;
  const worth = appraisal.worthOf(attack) - sum(members.map(({ alone }) => alone));
  const lead: Part = { piece: leader, position, attack, task: 'attack', worth };
  if (gain <= LEAST_GAIN) return undefined;
  // Where all move at once, each just declares its own attack.
  if (ordersWait(actual)) return lead;

  const movers = members.filter(
    ({ piece, position }) => piece && piece.unit.at !== position.unit.at,
  );
  if (movers.length === 0) return lead;
  for (const { piece, position, kind, alone } of movers) {
    if (piece && ready.includes(piece))
      return { piece, position, attack, task: kind ? 'join' : 'block', worth: gain + alone };
  }
  // The others have yet to be called. This one takes its place, and the last to come up will lead.
  return combinesWith(actual, kind) && movers.some((one) => one.kind)
    ? { ...lead, task: 'join', worth: INTERRUPTED * worth }
    : undefined;
}
