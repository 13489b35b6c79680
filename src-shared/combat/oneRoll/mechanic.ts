import { roundedDown } from '../../rules/formulas/evaluate';
import { NO_HARM } from '../../rules/schema/effect';
import { memberSchema, partySchema, type Party } from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { getOrCompute, memoize, recentValues } from '../../util/memoize';
import { mergeChances, mergeOutcomes } from '../forecasts';
import {
  strikeModifier,
  type Combatant,
  type Forecast,
  type Outcome,
  type Strike,
  type TableMechanic,
} from '../mechanic';
import { valueBeforeRoll, type Pool, type PoolModifier } from '../pool';
import type { OddsRow } from '../views';
import { sumAttackPower, type PartyAttack } from './power';
import { readPartyAttack, rollPartyAttack, type PartyAttackResult } from './round';
import { oneRollRulebook } from './rulebook';
import { oneRollFormat, type OneRollTable } from './table';
import { describePartyAttack, oneRollWorking, shownPower, type OneRollBreakdown } from './working';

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
function partyAttackOf({ striker, target, atRange = false }: Strike): PartyAttack {
  const additions = ({ modifiers }: Pool): PoolModifier[] =>
    modifiers.filter(({ amount, ofStat }) => amount !== 0 && !ofStat);
  const against = additions(target.pool).map(({ label, amount }) => ({
    label: `${target.name}: ${label}`,
    amount: -amount,
  }));
  return {
    party: partyOf(striker, atRange),
    enemy: partyOf(target, false),
    tactics: striker.tactics,
    atRange,
    modifiers: [...additions(striker.pool), ...against],
    combatValue: striker.party
      ? undefined
      : { ...striker.pool, base: Math.max(0, roundedDown(valueBeforeRoll(striker.pool))) },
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

/** Each damage that a party can roll, highest first, with who would fall to it. */
function damageChances(table: OneRollTable, strike: Strike): OddsRow[] {
  const workings = everyRoll(table, partyAttackOf(strike)).map(({ working }) => working);
  workings.sort((a, b) => b.damage - a.damage);
  const rows = workings.map((working): OddsRow => {
    const lesser = working.placings.some(({ dealt }) => dealt > 0) ? 'loss' : 'none';
    const tone = working.placings.some(({ hpLeft }) => hpLeft === 0) ? 'grave' : lesser;
    return { text: describePartyAttack(working), probability: 1 / workings.length, tone };
  });
  return mergeChances(rows, ({ text }) => text);
}

type ByEnemy = (enemy: Party) => Map<string, Forecast>;
const forecasts = memoize<OneRollTable, (party: Party) => ByEnemy>(() =>
  memoize(() => memoize(() => new Map())),
);

export const oneRoll: TableMechanic<OneRollTable, OneRollBreakdown> = {
  kind: 'oneRoll',
  name: 'One roll',
  table: oneRollFormat,
  working: oneRollWorking,
  rulebook: oneRollRulebook,
  picks: null,
  columns: null,
  reply: () => 'simultaneous',
  reads: () => [],
  valuesAreDice: false,
  strength: ({ hpPerSp }) => ({ word: 'HP', perSp: hpPerSp }),

  parties: {
    plan(table, strike) {
      const power = sumAttackPower(table, partyAttackOf(strike));
      return { members: power.contributions, targets: power.targets, sum: shownPower(power) };
    },
    chances: damageChances,
  },

  totals: (table, strike) => ({
    striker: `${sumAttackPower(table, partyAttackOf(strike)).power} AP`,
    target: `${strike.target.sp} HP`,
  }),

  *resolve(table, strike) {
    const { striker, target } = strike;
    const result = yield* rollPartyAttack(
      table,
      partyAttackOf(strike),
      striker.name,
      target.wounds,
    );
    const { working, castings } = result;
    return {
      ...outcomeOf(strike, result),
      working,
      result: describePartyAttack(working),
      score: working.damage,
      wounds: target.party ? result.wounds : [],
      castings,
    };
  },

  forecast(table, strike) {
    const partyAttack = partyAttackOf(strike);
    const { party, enemy, atRange, combatValue, tactics } = partyAttack;
    const key = JSON.stringify([atRange, combatValue?.base, strikeModifier(strike), tactics]);
    return getOrCompute(forecasts(table)(party)(enemy), key, () => {
      const rolls = everyRoll(table, partyAttack).reverse();
      const probability = 1 / rolls.length;
      const outcomes = rolls.map((result) => ({ ...outcomeOf(strike, result), probability }));
      return { outcomes: mergeOutcomes(outcomes), margin: 0 };
    });
  },
};
