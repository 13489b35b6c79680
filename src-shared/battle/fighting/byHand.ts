import { mechanicOf, type Method } from '../../combat/mechanics';
import { withRequests, type Rolling } from '../../dice/roll';
import {
  ATTACKER_ATTACK,
  DEFENDER_DEFENCE,
  fightScope,
  inputNamed,
} from '../../rules/formulas/inputs';
import { assertDefined } from '../../util/result';
import { quoted } from '../../util/words';
import type { HandRoll, Hit, Situation } from '../state/state';
import { Transaction } from '../state/transaction';
import { findUnit, isPresent, straightBack } from '../state/units';
import { onCounters } from './blowOdds';
import { BARE_NAMES, bareContext, type FightContext } from './context';
import { strikeIn, type Blow } from './engagement';
import { settle } from './fight';
import { hitsOf } from './hits';

// Rolling on any table or procedure, when a person says so.

/** The `blow` of its dice. */
export const BY_HAND = 'by hand';

function methodOf({ ruleset }: Situation, { on }: HandRoll): Method | undefined {
  return [...ruleset.tables, ...ruleset.procedures].find(({ id }) => id === on);
}

export function refuseHandRoll(view: Situation, roll: HandRoll): string | null {
  if (!methodOf(view, roll)) return `There is no table or procedure ${quoted(roll.on)}.`;
  const unit = roll.unit === undefined ? null : findUnit(view, roll.unit);
  if (roll.unit !== undefined && !(unit && isPresent(unit)))
    return `No unit ${quoted(roll.unit)} is on the table.`;
  return (
    Object.keys(roll.values ?? {})
      .map(fightScope(view.ruleset))
      .find(Boolean) ?? null
  );
}

/** What is rolled, and with which values. `context` is that of the roll's unit, if it has one. */
export function blowByHand(
  view: Situation,
  roll: HandRoll,
  context: FightContext | null,
  method = assertDefined(methodOf(view, roll), roll.on),
): Pick<Blow, 'striker' | 'target' | 'method' | 'strike'> {
  const side = context?.side ?? view.acting ?? 0;
  const away = context?.unit ? straightBack(view, context.unit) : null;
  const target = context ? { ...context, away } : bareContext(BARE_NAMES.defender, side);
  const striker = bareContext(context?.name ?? BARE_NAMES.attacker, side);
  const facts = { attack: null, value: 0, attacker: striker, defender: target, range: 0 };
  const strike = strikeIn(view, facts, method, roll.column);
  for (const [name, base] of Object.entries(roll.values ?? {})) {
    const { key, name: label } = assertDefined(inputNamed(view.ruleset, name), name);
    const pool = { label, base, modifiers: [] };
    strike.values = { ...strike.values, [key]: pool };
    if (key === ATTACKER_ATTACK.key) strike.striker.pool = pool;
    if (key === DEFENDER_DEFENCE.key) strike.target.pool = pool;
  }
  if (roll.modifier)
    strike.striker.pool.modifiers.push({ label: 'Modifier', amount: roll.modifier });
  return { striker, target, method, strike };
}

export function* rollByHand(
  run: Transaction,
  roll: HandRoll,
  context: FightContext | null,
  method?: Method,
): Rolling<Hit[]> {
  const blow = blowByHand(run.state, roll, context, method);
  const rolling = settle(run, BY_HAND, blow, blow.strike);
  // In a fight, a look-up table's own dice are the attacker's. Here there is no attack.
  const asked = { who: context?.name ?? 'The host', purpose: blow.method.name };
  const resolution = yield* withRequests(rolling, (request) =>
    request.kind === 'dice' && request.id === 'attack' && mechanicOf(blow.method).columns
      ? { ...request, ...asked }
      : request,
  );
  const { working, result, picked } = resolution;
  run.emit({
    type: 'rolledOn',
    unit: roll.unit ?? null,
    working,
    result,
    ...(picked && { picked }),
  });
  return hitsOf(blow, onCounters(run.state, blow.method, resolution));
}
