import { refuseAction } from '#shared/battle/engine/refusals';
import type { Blow } from '#shared/battle/fighting/engagement';
import { ownTactics, tacticsFor, withTactics } from '#shared/battle/fighting/tactics';
import { blowsOfOrder, type AttackOrder } from '#shared/battle/foresight/bestAttack';
import { foreseeAttack } from '#shared/battle/foresight/foreseen';
import { declaredOrders } from '#shared/battle/sequences/declaring';
import type { Action } from '#shared/battle/state/actions';
import { revealEvents, throughFog } from '#shared/battle/state/fog';
import { afterEvents } from '#shared/battle/state/record';
import type { BattleState, Situation } from '#shared/battle/state/state';
import { unitById } from '#shared/battle/state/units';
import { hasChoices } from '../play/party/planning';
import type { Game } from '../session/game.svelte';

/** An attack that is held back until a person has made the choices for a party in it. */
export interface HeldRound {
  /** The held attack is dropped once the battle is no longer this one. */
  state: BattleState;
  action: Extract<Action, { type: 'order' }>;
  order: AttackOrder;
  commanded: string[];
  oncancel?: () => void;
}

export function blowsOfRound(view: Situation, order: AttackOrder): Blow[] {
  const tactics = [...ownTactics(declaredOrders(view)), ...(order.tactics ?? [])];
  const planned = { ...order, tactics };
  const { fight, blows } = foreseeAttack(view, planned);
  // In a phase another unit may lead the attack, and its choices are not this order's to make.
  const leadsOthers = fight?.joined && blows[0]?.striker.unit?.id === order.unit;
  return leadsOthers ? blows : blowsOfOrder(view, planned);
}

/** An attack reveals those who make it, so whoever must answer it may see them. */
export function asAttackBegins(state: BattleState, order: AttackOrder): BattleState {
  const attackers = [order.unit, ...(order.with ?? [])].map((id) => unitById(state, id));
  const reveals = revealEvents(attackers);
  return reveals.length > 0 ? afterEvents(state, reveals) : state;
}

/** Holds an order back while a person chooses how their party fights in it. */
export class Rounds {
  #held = $state.raw<HeldRound | null>(null);
  /** By striker and target: a party goes on attacking in the order that it chose last. */
  readonly #targets: Partial<Record<string, string[]>> = {};

  constructor(private readonly game: () => Game) {}

  get pending(): HeldRound | null {
    return this.#held?.state === this.game().battle.state ? this.#held : null;
  }

  /** Takes the action, or holds it for planning. `false` if it was refused. */
  give(action: Action, oncancel?: () => void): boolean {
    const round = this.#roundOf(action);
    if (!round) return this.game().act(action);
    this.#held = { ...round, oncancel };
    return true;
  }

  confirm(order: AttackOrder): void {
    const round = this.pending;
    if (!round) return;
    for (const unit of round.commanded) {
      this.#targets[pairing(order, unit)] = tacticsFor(order, unit).targets;
    }
    if (this.game().act({ ...round.action, order })) this.#held = null;
  }

  cancel(): void {
    this.pending?.oncancel?.();
    this.#held = null;
  }

  #roundOf(action: Action): HeldRound | null {
    const { state } = this.game().battle;
    if (action.type !== 'order') return null;
    const { deed } = action.order;
    const known = throughFog(state, state.acting);
    if (!deed || !('target' in deed) || refuseAction(known, action)) return null;
    let order: AttackOrder = { ...action.order, deed };
    const settled = ownTactics(declaredOrders(state)).map(({ unit }) => unit);
    const commanded: string[] = [];
    for (const { striker, target } of blowsOfRound(known, order).filter(hasChoices)) {
      const { unit, side } = striker;
      if (!unit || state.seats[side] !== null || settled.includes(unit.id)) continue;
      commanded.push(unit.id);
      const targets = (tacticsFor(order, unit.id).targets ?? this.#targets[pairing(order, unit.id)])
        // The target may have had its members changed since.
        ?.filter((id) => target.unit?.party?.members.some((member) => member.id === id));
      if (targets) order = withTactics(order, unit.id, { targets });
    }
    return commanded.length > 0 ? { state, action, order, commanded } : null;
  }
}

function pairing({ unit, deed }: AttackOrder, striker: string): string {
  return `${striker} ${striker === unit ? deed.target : unit}`;
}
