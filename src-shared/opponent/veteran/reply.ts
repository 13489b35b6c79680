import {
  enemyAhead,
  movedTo,
  sightBlockers,
  supposing,
  type Placed,
} from '../../battle/movement/ground';
import { waysOf } from '../../battle/movement/routes';
import { isStuckIn } from '../../battle/movement/zones';
import type { Situation } from '../../battle/state/state';
import type { Cell } from '../../grid/grid';
import { enters, type Way } from '../../grid/paths';
import { getOrCompute } from '../../util/memoize';
import { attackOptionsOf } from '../survey/attacks';
import type { AttackKind, BoardPiece } from '../survey/roles';
import type { Appraisal, Weighed } from './appraisal';

/** The unit where it may end its activation, and the table as it would then be. */
interface Exposed {
  target: Placed;
  cell: Cell;
  /** The cell that it faces, where an enemy's move would stop. */
  front: Cell | null;
  view: Situation;
  /** The worst that each enemy can do to it there, as far as that has been asked. */
  worst: Map<BoardPiece, number>;
}

/** The chance that an attack leaves its target in no state to reply. */
function silencing({ dealt }: Weighed, { upset }: Appraisal['doctrine']): number {
  return Math.min(1, dealt.killed + upset * (dealt.marked + dealt.fallsBack));
}

/** Estimates what the enemy can do to one unit wherever it may end its activation. */
export class Replies {
  /** The table without the unit, which is about to leave its square. */
  private readonly vacated: Situation;
  private readonly otherFriends: BoardPiece[];
  private readonly elsewhere = new Map<BoardPiece, number>();
  /** By cell and facing, which many of the unit's options share. */
  private readonly exposures = new Map<number, Exposed>();

  constructor(
    private readonly appraisal: Appraisal,
    unit: Placed,
  ) {
    this.vacated = supposing(appraisal.view, { ...unit, at: null });
    this.otherFriends = appraisal.friends.filter((friend) => friend.unit.id !== unit.id);
  }

  /** One that is stuck in has none, since it could not attack after withdrawing. */
  private movesOf({ unit }: BoardPiece): Way[] {
    return isStuckIn(this.vacated, unit) ? [] : waysOf(this.vacated, unit).slice(1);
  }

  /** An enemy's best attack on any other unit, which it gives up by attacking this one. */
  private bestElsewhere(enemy: BoardPiece): number {
    return getOrCompute(this.elsewhere, enemy, () => {
      const open = [enemy.cell, ...this.movesOf(enemy).map(({ cell }) => cell)];
      let best = 0;
      for (const option of attackOptionsOf(this.vacated, enemy, open, this.otherFriends)) {
        const { gain, cost } = this.appraisal.weigh(option);
        best = Math.max(best, gain - cost);
      }
      return best;
    });
  }

  /** `null` when there is no shot from that cell. */
  private worthFrom(enemy: Placed, from: Cell, kind: AttackKind, exposed: Exposed): number | null {
    const { grid } = this.appraisal;
    const { target, cell, view } = exposed;
    if (kind !== 'melee' && grid.cells.distance(from, cell) === 1) return null;
    const unit = movedTo(enemy, grid.squareOf(from), grid.cells.bearing(from, cell, enemy.facing));
    if (kind !== 'melee') {
      if (enemyAhead(view, unit) || sightBlockers(view, unit, target.at).length > 0) return null;
    }
    const position = { unit, origin: enemy.at, withdrew: false };
    const { gain, cost } = this.appraisal.weigh({ position, kind, target }, view);
    return gain - cost;
  }

  /** Its best melee, or the first shot that it finds, which is the one with the least movement. */
  private worstFrom(enemy: BoardPiece, exposed: Exposed): number {
    const { cells } = this.appraisal.grid;
    const { cell, front, view } = exposed;
    const { unit, role } = enemy;
    const pinned = enemy.cell === front && view.ruleset.switches.stuckIn;
    const away = cells.distance(enemy.cell, cell);
    let worst = 0;
    for (const { kind, range } of role.attacks) {
      const standingStill = away <= range ? this.worthFrom(unit, enemy.cell, kind, exposed) : null;
      worst = Math.max(worst, standingStill ?? 0);
      if (pinned || kind === 'bombard' || (kind === 'shoot' && standingStill !== null)) continue;
      if (away > range + role.type.move + 1) continue;
      for (const way of this.movesOf(enemy)) {
        if (cells.distance(way.cell, cell) > range || enters(way, cell)) continue;
        if (front !== null && front !== way.cell && enters(way, front)) continue;
        const worth = this.worthFrom(unit, way.cell, kind, exposed);
        worst = Math.max(worst, worth ?? 0);
        if (kind === 'shoot' && worth !== null) break;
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
      const front = grid.cells.step(cell, target.facing);
      return { target, cell, front, view: supposing(appraisal.view, target), worst: new Map() };
    });
    let total = 0;
    for (const enemy of enemies) {
      // The extra step allows for a road.
      if (grid.cells.distance(enemy.cell, cell) > enemy.role.reach + 1) continue;
      if (stakes.lastTurn && !appraisal.mayStillAct(enemy.unit)) continue;
      const able = enemy.unit.id === attack?.option.target.id ? 1 - silencing(attack, doctrine) : 1;
      const worst = able * getOrCompute(exposed.worst, enemy, () => this.worstFrom(enemy, exposed));
      if (worst <= 0) continue;
      total += Math.max(0, worst - doctrine.elsewhere * this.bestElsewhere(enemy));
      if (isEnough?.(total)) break;
    }
    return total;
  }
}
