import { NO_HARM } from '../../rules/schema/effect';
import type { OneRollTable } from '../../rules/schema/oneRollTable';
import { type Party, memberSchema, partySchema } from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { memoize, recentValues } from '../../util/memoize';
import type { Combatant, Forecast, Mechanic, Outcome, Strike } from '../mechanic';
import { mergeOutcomes } from '../outcomes';
import { netModifier } from '../pool';
import { type PartyAttack, sumAttackPower } from './power';
import { type PartyAttackResult, readPartyAttack, rollPartyAttack } from './round';

const LONER = memberSchema.parse({ id: 'unit', name: 'Unit', hp: 1, damage: [] });
const BAND = partySchema.parse({ members: [LONER] });
const standIns = recentValues<Party>(500);

/** A unit with no members counts as one, whose HP are what its counter shows. */
function partyOf({ party, name, sp }: Combatant, ranged: boolean): Party {
  const hp = Math.max(1, sp);
  const standIn = (): Party => ({ ...BAND, members: [{ ...LONER, name, hp, ranged }] });
  return party ?? standIns(`${hp} ${String(ranged)} ${name}`, standIn);
}

/** The defender's modifiers count against the attack. */
export function partyAttackOf({ striker, target, atRange = false }: Strike): PartyAttack {
  const against = target.pool.modifiers.map(({ label, amount }) => ({
    label: `${target.name}: ${label}`,
    amount: -amount,
  }));
  return {
    party: partyOf(striker, atRange),
    enemy: partyOf(target, false),
    tactics: striker.tactics,
    atRange,
    modifiers: [...striker.pool.modifiers, ...against],
    combatValue: striker.party ? undefined : striker.pool,
  };
}

function outcomeOf({ target }: Strike, { wounds, working }: PartyAttackResult): Outcome {
  const spLoss = target.party ? sum(wounds.map(({ hp }) => hp)) : working.damage;
  return { target: { ...NO_HARM, spLoss }, striker: NO_HARM };
}

/** What each face of the die would do. With no AP there is no roll, and one result. */
export function everyRoll(table: OneRollTable, partyAttack: PartyAttack): PartyAttackResult[] {
  const muster = sumAttackPower(table, partyAttack);
  const faces = muster.power > 0 ? table.shares.map((_, at) => at + 1) : [null];
  return faces.map((die) => readPartyAttack(table, partyAttack, muster, die));
}

type ByEnemy = (enemy: Party) => Map<string, Forecast>;
const forecasts = memoize<OneRollTable, (party: Party) => ByEnemy>(() =>
  memoize(() => memoize(() => new Map())),
);

export const oneRoll: Mechanic<OneRollTable> = {
  settlesBothSides: false,

  totals: (table, strike) => ({
    striker: `${sumAttackPower(table, partyAttackOf(strike)).power} AP`,
    target: `${strike.target.sp} HP`,
  }),

  *resolve(table, strike) {
    const result = yield* rollPartyAttack(
      table,
      partyAttackOf(strike),
      strike.striker.name,
      strike.earlier,
    );
    const { working, castings } = result;
    const wounds = strike.target.party ? result.wounds : [];
    return { ...outcomeOf(strike, result), working, score: working.damage, wounds, castings };
  },

  forecast(table, strike) {
    const partyAttack = partyAttackOf(strike);
    const net = netModifier(strike.striker.pool) - netModifier(strike.target.pool);
    const key = JSON.stringify([
      partyAttack.atRange,
      partyAttack.combatValue?.base,
      net,
      partyAttack.tactics,
    ]);
    const held = forecasts(table)(partyAttack.party)(partyAttack.enemy);
    let forecast = held.get(key);
    if (!forecast) {
      const rolls = everyRoll(table, partyAttack).reverse();
      const probability = 1 / rolls.length;
      const outcomes = rolls.map((result) => ({ ...outcomeOf(strike, result), probability }));
      held.set(key, (forecast = { outcomes: mergeOutcomes(outcomes), margin: 0 }));
    }
    return forecast;
  },
};
