import { applyAction } from '../../battle/engine/apply';
import { chanceToObey, foreseeTests } from '../../battle/foresight/moments';
import { sideToDecide } from '../../battle/history/decisions';
import { placedUnit } from '../../battle/movement/ground';
import type { Action } from '../../battle/state/actions';
import type { BattleState } from '../../battle/state/state';
import { rehearsal } from '../../battle/state/transaction';
import { viewFor } from '../../battle/view';
import { seededChance, seedGenerator, type Chance } from '../../dice/generator';
import { shallowCopy } from '../../util/copy';
import { sum } from '../../util/lists';
import { answerOwed } from '../answers';
import { Appraisal } from '../veteran/appraisal';
import { worthOfPosition } from '../veteran/position';
import { postureOf } from '../veteran/posture';
import { bestTargetsOf } from '../veteran/threats';
import { nextDecision, standDown, type Decision } from '../veteran/veteran';

// The rest of a go, as the veteran would play it after one first order. It is played on a copy of the
// side's view with made-up dice, so it tells nothing of the battle's own dice or the enemy's secrets.

export interface Trial {
  worth: number;
  /** The orders that followed the first. */
  sequel: Decision[];
  /** Counted in attacks weighed. */
  work: number;
}

/** The most orders in a trial. */
const DEPTH = 10;
/** The work of an action besides its weighing, to which each unit on the table adds 1. */
const ACTION_WORK = 24;
/** How much an enemy's second best target counts. It can attack only one, but has the choice. */
const SECOND_BEST = 0.25;

/** By its odds, and not by the dice that it then had. That takes most of the luck out of a trial. */
function gainOf({ order, activations, judged }: Decision, later: readonly Decision[]): number {
  const { appraisal } = activations;
  const { option, before } = activations.chosen(judged);
  const there = worthOfPosition(option.score);
  const deed = option.attack ? appraisal.worthOf(option.attack) : option.worth - there;
  // An action that waits for a later stage is counted there, if the trial goes so far.
  const isRepeated = !order.deed && later.some((one) => one.order.unit === order.unit);
  const obeys = chanceToObey(foreseeTests(appraisal.actual, order));
  return obeys * (there - worthOfPosition(before) + (isRepeated ? 0 : deed));
}

/** What the side has to fear from the enemy's next attacks, in the postures that it had at the `start`. */
function dangerIn(end: Appraisal, start: Appraisal): number {
  const { enemies, stakes, view } = end;
  const able = enemies.filter(({ unit }) => !stakes.lastTurn || end.mayStillAct(unit));
  return sum(
    able.map((enemy) => {
      const [best = 0, second = 0] = bestTargetsOf(end, enemy).map(
        ({ id, worth }) => worth * postureOf(start, placedUnit(view, id)).doctrine.reply,
      );
      return best + SECOND_BEST * second;
    }),
  );
}

class Rehearsal {
  state: BattleState;
  readonly decisions: Decision[] = [];
  work = 0;
  private readonly ids: string[];
  private readonly chance: Chance;

  constructor(
    private readonly start: Appraisal,
    private readonly seed: number,
  ) {
    this.state = rehearsal(start.actual).state;
    this.ids = Object.keys(this.state.units);
    this.chance = seededChance(seed);
  }

  /** Each of these says whether play went on. */
  private apply(action: Action | null): boolean {
    const applied = action && applyAction(this.state, action);
    if (applied?.ok) this.state = applied.value.state;
    this.work += ACTION_WORK + this.ids.length;
    return applied?.ok ?? false;
  }

  give(decision: Decision): boolean {
    const { order } = decision;
    // A unit has the same dice whenever it acts, so that two plans are compared on equal luck.
    const generator = seedGenerator(this.seed, 1 + this.ids.indexOf(order.unit));
    this.state = shallowCopy(this.state, { generator });
    this.decisions.push(decision);
    return this.apply({ type: 'order', order });
  }

  /** The go is over once the enemy has an order to give, or anyone a card to play. */
  goOn(): boolean {
    const { state, start, chance } = this;
    const asked = sideToDecide(state);
    if (asked === null || state.turn > start.actual.turn) return false;
    if (state.owed?.kind === 'question')
      return (
        !state.owed.hand && this.apply(answerOwed(viewFor(asked, state), start.doctrine, chance))
      );
    if (asked !== start.side || this.decisions.length >= DEPTH) return false;
    const decision = nextDecision(state, start.doctrine, chance);
    // Its attacks may be in the next stage.
    if (!decision) return state.sequence.kind === 'stages' && this.apply(standDown(state));
    this.work += decision.activations.appraisal.weighings;
    return this.give(decision);
  }
}

export function tryOut(first: Decision, seed: number): Trial {
  const start = first.activations.appraisal;
  const run = new Rehearsal(start, seed);
  for (let goesOn = run.give(first); goesOn;) goesOn = run.goOn();
  const { state, decisions, work } = run;
  const end = state.verdict ? null : new Appraisal(state, start.side, start.doctrine);
  const gains = decisions.map((one, at) => gainOf(one, decisions.slice(at + 1)));
  const worth = sum(gains) - (end ? dangerIn(end, start) : 0);
  return { worth, sequel: decisions.slice(1), work: work + ACTION_WORK + (end?.weighings ?? 0) };
}
