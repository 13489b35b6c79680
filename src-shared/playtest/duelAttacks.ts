import { forecastOf } from '../battle/fighting/blowOdds';
import { contextOf, type FightContext } from '../battle/fighting/context';
import { blowsOf, replyIn, type Blow, type Engagement } from '../battle/fighting/engagement';
import { hitsOf, isFallingBack } from '../battle/fighting/hits';
import type { Hit, Situation, Unit } from '../battle/state/state';
import { markersOf, typeOf } from '../battle/state/units';
import type { Marker } from '../rules/schema/ruleset';
import type { Side } from '../rules/schema/side';
import { ATTACK_MADE, ATTACK_RULES } from '../rules/schema/unitType';
import { shallowCopy } from '../util/copy';
import { LIMITS } from '../util/limits';
import { byId } from '../util/lists';
import { getOrCompute } from '../util/memoize';
import { add, struck, withChoicesMade, type Chances, type DuelState, type Pair } from './duelState';

export interface DuelTerms {
  attack: 'melee' | 'shooting' | 'bombardment';
  /** The first unit moved before its first attack. */
  moved: boolean;
  /** The id of the terrain that the second unit holds. */
  terrain: string;
}

interface Result {
  hits: Hit[];
  probability: number;
}

const NO_BLOW: Result[] = [{ hits: [], probability: 1 }];

/** Where one exchange of blows can lead: to the end of the attack, or to fighting again. */
interface Exchange {
  over: Chances;
  again: Chances;
}

/** As on the board, a late reply or a further exchange needs both units to stand their ground. */
function holds({ pair }: DuelState, hits: readonly Hit[]): boolean {
  return pair.every(({ sp }) => sp > 0) && !hits.some(isFallingBack);
}

/** The odds of one unit's attack in a duel, with any reply and any fighting again. */
export class DuelAttacks {
  /** Above 0 once the odds of some blow have been simulated. */
  margin = 0;
  /** How many results it has applied, as a measure of its work. */
  applied = 0;
  private readonly exchanges = new Map<string, Exchange>();

  constructor(
    private readonly view: Situation,
    private readonly terms: DuelTerms,
  ) {}

  /** Rounds count from 0, and the first unit attacks in the even ones. */
  from(start: DuelState, round: number): Chances {
    const acting = round % 2 === 0 ? 0 : 1;
    const ends: Chances = new Map();
    let open: Chances = new Map();
    add(open, start, 1);
    const most = this.canAttack(start.pair[acting]) ? LIMITS.rounds : 0;
    for (let number = 0; number < most && open.size > 0; number++) {
      const next: Chances = new Map();
      for (const [key, { state, probability }] of open) {
        const { over, again } = getOrCompute(this.exchanges, `${round && acting + 1} ${key}`, () =>
          this.exchange(state, round),
        );
        for (const [to, one] of over) add(ends, one.state, probability * one.probability, to);
        for (const [to, one] of again) add(next, one.state, probability * one.probability, to);
      }
      open = next;
    }
    const recovered: Chances = new Map();
    for (const { state, probability } of [...ends.values(), ...open.values()]) {
      add(recovered, this.recovered(start, state, acting), probability);
    }
    return recovered;
  }

  private valueOf(unit: Unit): number {
    return typeOf(this.view, unit)[ATTACK_RULES[this.terms.attack].value];
  }

  private canAttack(unit: Unit): boolean {
    const forbidden = markersOf(this.view, unit).flatMap(({ forbids }) => forbids);
    const made: Partial<Record<string, string>> = ATTACK_MADE;
    return this.valueOf(unit) > 0 && !forbidden.some((kind) => made[kind] === this.terms.attack);
  }

  private fightIn({ pair, counters }: DuelState, round: number): [Situation, Engagement] {
    const view = shallowCopy(this.view, { counters });
    const { attack, moved, terrain } = this.terms;
    const grounds = view.ruleset.terrain;
    const context = (unit: Unit): FightContext =>
      contextOf(view, unit, {
        terrain: unit.side === 1 ? byId(grounds, terrain) : (grounds[0] ?? null),
        moved: Number(moved && round === 0 && unit.side === 0),
      });
    const [attacker, defender] = round % 2 === 0 ? pair : [pair[1], pair[0]];
    const fighters = { attacker: context(attacker), defender: context(defender) };
    return [view, { attack, value: this.valueOf(attacker), range: 1, ...fighters }];
  }

  private resultsOf(view: Situation, blow: Blow | null | undefined): Result[] {
    if (!blow) return NO_BLOW;
    const { outcomes, margin } = forecastOf(view, blow, 'full');
    this.margin = Math.max(this.margin, margin);
    return outcomes.map(({ probability, target, striker }) => ({
      hits: hitsOf(blow, { score: 0, target, striker }).map((hit) => withChoicesMade(view, hit)),
      probability,
    }));
  }

  private exchange(state: DuelState, round: number): Exchange {
    const exchange: Exchange = { over: new Map(), again: new Map() };
    const [view, fight] = this.fightIn(state, round);
    const [blow, reply] = blowsOf(view, fight);
    const atOnce = this.resultsOf(view, reply?.after ? null : reply);
    const repliesTo = (shaken: DuelState): Result[] => {
      const [now, engagement] = this.fightIn(shaken, round);
      return this.resultsOf(now, replyIn(now, engagement));
    };
    for (const first of this.resultsOf(view, blow)) {
      const shaken = reply?.after && struck(view, state, first.hits);
      for (const second of shaken && holds(shaken, first.hits) ? repliesTo(shaken) : atOnce) {
        const hits = [...first.hits, ...second.hits];
        const end = shaken ? struck(view, shaken, second.hits) : struck(view, state, hits);
        const goesOn = hits.some(({ fightAgain }) => fightAgain) && holds(end, hits);
        add(goesOn ? exchange.again : exchange.over, end, first.probability * second.probability);
        this.applied++;
      }
    }
    return exchange;
  }

  /** Clears the markers whose time is up. One gained in this activation lasts until the unit's next. */
  private recovered(before: DuelState, { pair, counters }: DuelState, acting: Side): DuelState {
    const lapses = ({ id, clears }: Marker, side: Side): boolean =>
      clears === 'turn'
        ? acting === 1
        : clears === 'activation' && side === acting && before.pair[side].markers.includes(id);
    const units = pair.map((unit) => {
      const kept = markersOf(this.view, unit).filter((marker) => !lapses(marker, unit.side));
      return shallowCopy(unit, { markers: kept.map(({ id }) => id) });
    });
    return { pair: units as Pair, counters };
  }
}
