import type { Rolling } from '../../dice/roll';
import type { OneRollTable } from '../../rules/schema/oneRollTable';
import {
  type Casting,
  type Party,
  type Tactics,
  type Wound,
  afterWounds,
} from '../../rules/schema/party';
import type { OneRollWorking } from './breakdown';
import { damageRow } from './damage';
import { damageAloft, placeDamage } from './placing';
import { type Muster, type Sally, musterPower, targetOrder } from './power';

/** What one party's roll comes to. Nothing has been applied. */
export interface SallyResult {
  working: OneRollWorking;
  wounds: Wound[];
  castings: Casting[];
}

/** `earlier` are wounds from other blows of the same moment, so that nobody is killed twice. */
export function readSally(
  table: OneRollTable,
  { enemy, tactics }: Sally,
  muster: Muster,
  die: number | null,
  earlier: readonly Wound[] = [],
): SallyResult {
  const { lines, power, contributions } = muster;
  const row = damageRow(table, power);
  const damage = die === null ? 0 : (row[die - 1] ?? 0);
  const aloft = damageAloft(muster, damage);
  const targets = targetOrder(afterWounds(enemy, earlier), tactics?.targets);
  const placed = placeDamage(table, enemy, targets, damage, aloft);
  const reading = { lines, power, row, die, damage, aloft };
  return {
    working: { mechanic: 'oneRoll', table: table.name, ...reading, ...placed },
    wounds: placed.placings.flatMap(({ member, dealt }) =>
      dealt > 0 ? { member, hp: dealt } : [],
    ),
    castings: contributions.flatMap(({ member, magicDice }) =>
      magicDice > 0 ? { member, magicDice } : [],
    ),
  };
}

/** A party with no AP rolls no die. */
export function* rollSally(
  table: OneRollTable,
  sally: Sally,
  who: string,
  earlier: readonly Wound[] = [],
): Rolling<SallyResult> {
  const muster = musterPower(table, sally);
  const request = { who, purpose: 'damage', count: 1, faces: table.shares.length };
  const [die = null] = muster.power > 0 ? yield request : [];
  return readSally(table, sally, muster, die, earlier);
}

export interface Contender {
  name: string;
  party: Party;
  tactics?: Tactics | undefined;
  /** In dice. */
  modifiers?: Sally['modifiers'];
}

export interface Round {
  workings: [OneRollWorking, OneRollWorking];
  /** As they stand afterwards. */
  parties: [Party, Party];
}

function afterRound(party: Party, { castings }: SallyResult, { wounds }: SallyResult): Party {
  const members = party.members.map((member) => {
    const cast = castings.find((casting) => casting.member === member.id);
    return cast ? { ...member, spent: member.spent + cast.magicDice } : member;
  });
  return afterWounds({ ...party, members }, wounds);
}

/** A whole round with no board and no battle. Both sides roll before any damage is placed. */
export function* fightRound(table: OneRollTable, one: Contender, other: Contender): Rolling<Round> {
  const first = yield* rollSally(table, { ...one, enemy: other.party }, one.name);
  const second = yield* rollSally(table, { ...other, enemy: one.party }, other.name);
  return {
    workings: [first.working, second.working],
    parties: [afterRound(one.party, first, second), afterRound(other.party, second, first)],
  };
}
