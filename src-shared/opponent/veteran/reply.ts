import {
  enemyAhead,
  fitsAmong,
  hostOf,
  movedTo,
  sightBlockers,
  supposing,
  terrainIn,
  type Placed,
} from '../../battle/movement/ground';
import { waysOf } from '../../battle/movement/routes';
import { isStuckIn, zoneOf } from '../../battle/movement/zones';
import type { Situation } from '../../battle/state/state';
import { ARCS, type Arc } from '../../grid/facing';
import type { Cell } from '../../grid/grid';
import { enters, type Way } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { ATTACK_ACTIONS } from '../../rules/schema/order';
import { bestOf, groupedBy } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import {
  attackOptionsOf,
  combinesWith,
  facingsFor,
  gainsByMoving,
  type AttackOption,
} from '../survey/attacks';
import type { AttackKind, BoardPiece } from '../survey/roles';
import { SAMPLED, type Appraisal, type Weighed } from './appraisal';
import { bestTargetsOf } from './threats';

/** The unit where it may end its activation, and the table as it would then be. */
interface Exposed {
  target: Placed;
  cell: Cell;
  /** Its zone of control. */
  zone: Cell[];
  view: Situation;
  /** The worst that each enemy can do to it there, as far as that has been asked. */
  worst: Map<BoardPiece, number>;
  /** The attacks found on the way that could be combined, with the worth of each alone. */
  threats: { option: AttackOption; worth: number }[];
  together?: number;
}

/** An enemy's attacks on the other units, with the worth of the best that has been weighed. */
interface Elsewhere {
  best: number;
  unweighed: AttackOption[];
}

/** The share of a combined attack that counts. The enemy has to give up every other target for it. */
const GANGING_UP = 0.6;

/** The chance that an attack leaves its target in no state to reply. */
function silencing({ dealt }: Weighed, { upset }: Appraisal['doctrine']): number {
  return Math.min(1, dealt.killed + upset * (dealt.marked + dealt.fallsBack));
}

/** Estimates what the enemy can do to one unit wherever it may end its activation. */
export class Replies {
  /** The table without the unit, which is about to leave its square. */
  private readonly vacated: Situation;
  private readonly otherFriends: BoardPiece[];
  private readonly moves = new Map<Placed, Way[]>();
  private readonly elsewhere = new Map<BoardPiece, Elsewhere>();
  private readonly likes = new Map<string, Map<number, number>>();
  /** By cell and facing, which many of the unit's options share. */
  private readonly exposures = new Map<number, Exposed>();

  constructor(
    private readonly appraisal: Appraisal,
    private readonly unit: Placed,
    /** The same is asked for many units, so what can be is worked out once for them all. */
    private readonly isOneOfMany = false,
  ) {
    this.vacated = supposing(appraisal.view, { ...unit, at: null });
    this.otherFriends = appraisal.friends.filter((friend) => friend.unit.id !== unit.id);
  }

  /** One that is stuck in has none, since it could not attack after withdrawing. */
  private movesOf({ unit }: BoardPiece): Way[] {
    return getOrCompute(this.moves, unit, () =>
      isStuckIn(this.vacated, unit) ? [] : waysOf(this.vacated, unit).slice(1),
    );
  }

  /** Those of an enemy's moves that would bring it within range, and that the unit would leave open. */
  private movesAgainst(enemy: BoardPiece, range: number, { cell, zone, view }: Exposed): Way[] {
    const { cells } = this.appraisal.grid;
    const isNear = (way: Way): boolean => way.steps > 0 && cells.range(way.cell, cell) <= range;
    const stops = view.ruleset.movement.zoneEffect === 'nothing' ? [] : zone;
    const near = this.movesOf(enemy).filter(isNear);
    const open = near.filter(
      (way) => !enters(way, cell) && !stops.some((one) => one !== way.cell && enters(way, one)),
    );
    // A wide zone spoils many routes that have a way round, so it is worth searching again.
    const isSpoilt = stops.length > 1 && open.length < near.length;
    return isSpoilt ? waysOf(view, enemy.unit).filter(isNear) : open;
  }

  private otherAttacksOf(enemy: BoardPiece): Elsewhere {
    const { appraisal, otherFriends, vacated } = this;
    const { samples, grid, estimating } = appraisal;
    const targets = samples ? appraisal.nearest(enemy.cell, otherFriends, SAMPLED) : otherFriends;
    const moves = gainsByMoving(grid, enemy, targets) ? this.movesOf(enemy) : [];
    const open = [enemy.cell, ...moves.map(({ cell }) => cell)];
    return { best: 0, unweighed: attackOptionsOf(vacated, enemy, open, targets, estimating) };
  }

  /** What an enemy gains by an attack of this `worth`, over its best on any other unit. */
  private overElsewhere(enemy: BoardPiece, worth: number): number {
    const { appraisal } = this;
    const over = (best: number): number => Math.max(0, worth - appraisal.doctrine.elsewhere * best);
    if (this.isOneOfMany) {
      const [first, second] = bestTargetsOf(appraisal, enemy);
      return over((first?.id === this.unit.id ? second : first)?.worth ?? 0);
    }
    const others = getOrCompute(this.elsewhere, enemy, () => this.otherAttacksOf(enemy));
    // Once one is found that leaves it nothing to gain, the rest need not be weighed.
    while (over(others.best) > 0) {
      const option = others.unweighed.pop();
      if (!option) break;
      const { gain, cost } = appraisal.weigh(option);
      others.best = Math.max(others.best, gain - cost);
    }
    return over(others.best);
  }

  /** `null` when there is no shot from that cell. */
  private worthFrom(enemy: Placed, from: Cell, kind: AttackKind, exposed: Exposed): number | null {
    const { grid } = this.appraisal;
    const { target, cell, view } = exposed;
    const isAside = kind !== 'melee' && grid.cells.distance(from, cell) === 1;
    const [facing] = isAside
      ? facingsFor(view, enemy, kind, from, cell)
      : [grid.cells.bearing(from, cell, enemy.facing)];
    if (!facing) return null;
    const unit = movedTo(enemy, grid.squareOf(from), facing);
    if (kind !== 'melee') {
      if (enemyAhead(view, unit) || sightBlockers(view, unit, target.at).length > 0) return null;
    }
    const position = { unit, origin: enemy.at, withdrew: false };
    const option = { position, kind, target };
    if (this.appraisal.samples) return this.worthOfLike(option, exposed);
    const { gain, cost } = this.appraisal.weigh(option, undefined, view);
    if (!isAside && combinesWith(view, kind)) exposed.threats.push({ option, worth: gain - cost });
    return gain - cost;
  }

  /** Takes an attack to be worth what the same enemy's was before, on the same arc and in the same cover. */
  private worthOfLike(option: AttackOption, { target, cell, view }: Exposed): number {
    const { grid, index } = this.appraisal;
    const { unit, origin } = option.position;
    const arcOf = (square: Square): Arc =>
      grid.cells.arcOf(cell, target.facing, grid.cellOf(square));
    const arc = option.kind === 'melee' && arcOf(origin) === 'front' ? 'front' : arcOf(unit.at);
    const how = 2 * ATTACK_ACTIONS.indexOf(option.kind) + Number(origin === unit.at);
    const key = 100 * terrainIn(index, cell).cover + 10 * ARCS.indexOf(arc) + how;
    const known = getOrCompute(this.likes, unit.id, () => new Map<number, number>());
    return getOrCompute(known, key, () => {
      const { gain, cost } = this.appraisal.weigh(option, undefined, view);
      return gain - cost;
    });
  }

  /** One attack by all that can combine and find room, led by the one that would do best alone. */
  private allTogether({ threats, view }: Exposed): number {
    const { grid } = this.appraisal;
    const lead = bestOf(threats, ({ worth }) => worth)?.option;
    if (!lead) return 0;
    const team = [lead];
    const hasRoom = ({ position: { unit } }: AttackOption): boolean =>
      fitsAmong(
        view,
        unit,
        team.map(({ position }) => position.unit).filter(({ at }) => at === unit.at),
      );
    const byUnit = groupedBy(
      threats.map(({ option }) => option),
      ({ position }) => position.unit.id,
    );
    byUnit.delete(lead.position.unit.id);
    // Those with least choice go first, and each stands across from the leader, to block a fall-back.
    for (const ways of [...byUnit.values()].sort((a, b) => a.length - b.length)) {
      const way = bestOf(ways.filter(hasRoom), ({ position }) =>
        grid.distance(position.unit.at, lead.position.unit.at),
      );
      if (way) team.push(way);
    }
    if (team.length === 1) return 0;
    const { gain, cost } = this.appraisal.weigh(lead, team.slice(1), view);
    return GANGING_UP * (gain - cost);
  }

  /** Its best melee, or the first shot that it finds, which is the one with the least movement. */
  private worstFrom(enemy: BoardPiece, exposed: Exposed): number {
    const { cells } = this.appraisal.grid;
    const { cell, zone, view } = exposed;
    const { unit, role } = enemy;
    const { zoneEffect } = view.ruleset.movement;
    const pinned =
      (view.ruleset.switches.stuckIn || zoneEffect === 'locks') && zone.includes(enemy.cell);
    const away = cells.range(enemy.cell, cell);
    let worst = 0;
    for (const { kind, range, limit } of role.attacks) {
      const standingStill = away <= range ? this.worthFrom(unit, enemy.cell, kind, exposed) : null;
      worst = Math.max(worst, standingStill ?? 0);
      if (pinned || limit === 0 || (kind !== 'melee' && standingStill !== null)) continue;
      if (cells.distance(enemy.cell, cell) > range + role.stride + 1) continue;
      for (const way of this.movesAgainst(enemy, range, exposed)) {
        if (limit < Infinity && cells.range(enemy.cell, way.cell) > limit) continue;
        const worth = this.worthFrom(unit, way.cell, kind, exposed);
        worst = Math.max(worst, worth ?? 0);
        if (kind !== 'melee' && worth !== null) break;
      }
    }
    return worst;
  }

  /** After the unit's own `attack`, if any. It stops adding up once the total `isEnough`. */
  to(target: Placed, attack?: Weighed, isEnough?: (total: number) => boolean): number {
    const { appraisal } = this;
    const { grid, enemies, stakes, doctrine } = appraisal;
    const cell = grid.cellOf(target.at);
    const place = cell * grid.facings.length + grid.facings.indexOf(target.facing);
    const exposed = getOrCompute(this.exposures, place, (): Exposed => {
      const zone = zoneOf(appraisal.index, target);
      return {
        target,
        cell,
        zone,
        view: appraisal.tableWith([target]),
        worst: new Map(),
        threats: [],
      };
    });
    if (hostOf(exposed.view, target)) return 0;
    let total = 0;
    for (const enemy of enemies) {
      // The extra step allows for a road.
      if (grid.cells.distance(enemy.cell, cell) > enemy.role.reach + 1) continue;
      if (stakes.lastTurn && !appraisal.mayStillAct(enemy.unit)) continue;
      const able = enemy.unit.id === attack?.option.target.id ? 1 - silencing(attack, doctrine) : 1;
      const worst = able * getOrCompute(exposed.worst, enemy, () => this.worstFrom(enemy, exposed));
      if (worst <= 0) continue;
      total += this.overElsewhere(enemy, worst);
      if (isEnough?.(total)) return total;
    }
    if (exposed.threats.length < 2) return total;
    // A unit that has an attack of its own may first silence one of them.
    const spared = attack ? silencing(attack, doctrine) / 2 : 0;
    return Math.max(total, (1 - spared) * (exposed.together ??= this.allTogether(exposed)));
  }
}
