import { type Placed, enemyAhead, movedTo, sightBlockers } from '../../battle/movement/ground';
import { type Routes, isStuckIn, routesOf } from '../../battle/movement/routes';
import { rangeOf } from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import { bearing, step } from '../../grid/facing';
import { type Square, distance } from '../../grid/square';
import { type AttackKind, attackKindsOf, attackOptionsOf } from '../survey/attacks';
import type { Appraisal } from './appraisal';
import { mayStillAct } from './foresight';

/** An enemy that may be able to answer a move. */
interface Menace {
  enemy: Placed;
  attacks: { kind: AttackKind; range: number }[];
  /** No further than this can it move and still reach. */
  reach: number;
  routes?: Routes;
  /** Its best attack on any other unit, which it gives up by attacking this one. */
  elsewhere?: number;
}

/** Estimates what the enemy can do to one unit wherever it may end its activation. */
export class Replies {
  /** The table without the unit, which is about to leave its square. */
  private readonly vacated: Situation;
  private readonly menaces: Menace[];

  constructor(
    private readonly appraisal: Appraisal,
    unit: Placed,
  ) {
    const { view, enemies, stakes } = appraisal;
    this.vacated = { ...view, units: { ...view.units, [unit.id]: { ...unit, at: null } } };
    this.menaces = enemies
      .filter((enemy) => !stakes.lastTurn || mayStillAct(view, enemy))
      .map((enemy) => {
        const kinds = attackKindsOf(view, enemy);
        const attacks = kinds.map((kind) => ({ kind, range: rangeOf(view, enemy, kind) }));
        const { move } = typeOf(view, enemy);
        const reach = move + 1 + Math.max(0, ...attacks.map(({ range }) => range));
        return { enemy, attacks, reach };
      });
  }

  private routesFor(menace: Menace): Routes {
    const { vacated } = this;
    const { enemy } = menace;
    return (menace.routes ??= isStuckIn(vacated, enemy)
      ? new Map<Square, Square[]>()
      : routesOf(vacated, enemy));
  }

  private elsewhereFor(menace: Menace): number {
    const { enemy } = menace;
    if (menace.elsewhere !== undefined) return menace.elsewhere;
    const attackOptions = attackOptionsOf(this.vacated, enemy, [
      enemy.at,
      ...this.routesFor(menace).keys(),
    ]);
    const weighed = attackOptions.map((option) => this.appraisal.weigh(option));
    return (menace.elsewhere = Math.max(0, ...weighed.map(({ gain, cost }) => gain - cost)));
  }

  private worthFrom(enemy: Placed, at: Square, kind: AttackKind, target: Placed): number | null {
    const unit = movedTo(enemy, at, bearing(at, target.at, enemy.facing));
    if (kind !== 'melee') {
      const { vacated } = this;
      if (distance(at, target.at) === 1 || enemyAhead(vacated, unit)) return null;
      if (sightBlockers(vacated, unit, target.at).length > 0) return null;
    }
    const position = { unit, origin: enemy.at, withdrew: false };
    const { gain, cost } = this.appraisal.weigh({ position, kind, target });
    return gain - cost;
  }

  /** Its best melee, or the first shot that it finds, which is the one with the least movement. */
  private worstFrom(menace: Menace, target: Placed, front: Square | null): number {
    const { enemy, attacks } = menace;
    const pinned = enemy.at === front && this.vacated.ruleset.switches.stuckIn;
    let worst = 0;
    for (const { kind, range } of attacks) {
      const away = distance(enemy.at, target.at);
      const standingStill = away <= range ? this.worthFrom(enemy, enemy.at, kind, target) : null;
      worst = Math.max(worst, standingStill ?? 0);
      if (pinned || kind === 'bombard' || (kind === 'shoot' && standingStill !== null)) continue;
      if (away > range + typeOf(this.vacated, enemy).move + 1) continue;
      for (const [at, path] of this.routesFor(menace)) {
        if (distance(at, target.at) > range || path.includes(target.at)) continue;
        if (front !== null && front !== at && path.includes(front)) continue;
        const worth = this.worthFrom(enemy, at, kind, target);
        worst = Math.max(worst, worth ?? 0);
        if (kind === 'shoot' && worth !== null) break;
      }
    }
    return worst;
  }

  /** `spared` is an enemy, and the chance that it will be in no state to answer. */
  to(target: Placed, spared?: { id: string; chance: number }): number {
    const front = step(this.vacated.board, target.at, target.facing);
    let total = 0;
    for (const menace of this.menaces) {
      const { enemy, reach } = menace;
      if (distance(enemy.at, target.at) > reach) continue;
      const alive = enemy.id === spared?.id ? 1 - spared.chance : 1;
      const worst = alive * this.worstFrom(menace, target, front);
      if (worst === 0) continue;
      total += Math.max(0, worst - this.appraisal.doctrine.elsewhere * this.elsewhereFor(menace));
    }
    return total;
  }
}
