import { rollExpression } from '../../dice/expression';
import { type Chance, seededChance } from '../../dice/generator';
import { rollOut } from '../../dice/roll';
import {
  type Member,
  type Party,
  hpLeft,
  magicLeft,
  partyHp,
  standingMembers,
} from '../../rules/schema/party';
import { SIDES, type Side, otherSide } from '../../rules/schema/side';
import { type Result, fail, ok, unwrap } from '../../util/result';
import { type Curve, curveOf } from '../curves';
import { MOST_FIGHTS, MOST_ROUNDS } from '../parties';
import { type OrdinaryAttack, chanceToHit, spellAttacks, weaponAttacks } from './ordinary';
import { sumAttackPower } from './power';
import { fightRound } from './round';
import type { OneRollTable } from './table';

type Parties = readonly [Party, Party];

/** Plays one round, and returns the parties as it leaves them. */
type PlayRound = (parties: Parties) => Parties;

/** How fights went under one way of fighting. The curve is of their length in rounds. */
export interface FightRecord extends Curve {
  /** Shares of all the fights. In a draw both sides fell, or neither could finish the other. */
  winRates: [number, number];
  drawRate: number;
  /** The 95% margin of each rate, at its widest. */
  margin: number;
  meanRounds: number;
}

function oneRollRounds(table: OneRollTable, chance: Chance): PlayRound {
  return ([one, other]) =>
    rollOut(fightRound(table, { name: '', party: one }, { name: '', party: other }), chance)
      .parties;
}

/** Rolls to hit on a die, since the chance is a whole number of its faces. Overkill is wasted. */
function strike(attack: OrdinaryAttack, target: Member, faces: number, chance: Chance): void {
  if (chance.die(faces) > Math.round(attack.chance * faces)) return;
  const { total } = rollOut(rollExpression(attack.damage, '', ''), chance);
  target.wounds += Math.max(0, Math.min(total, hpLeft(target)));
}

/** Members act one by one in an order rolled once, each against the first enemy that it can reach. */
function ordinaryRounds(table: OneRollTable, start: Parties, chance: Chance): PlayRound {
  const { die } = table.ordinary;
  const copy = (party: Party): Party => ({
    ...party,
    members: party.members.map((member) => ({ ...member })),
  });
  const parties = [copy(start[0]), copy(start[1])] as const;
  const order = SIDES.flatMap((side) =>
    parties[side].members.map((member, at) => {
      const total = chance.die(die) + (member.initiative ?? 0);
      return { side, member, at, total, lot: chance.die(2 ** 30) };
    }),
  ).sort((a, b) => b.total - a.total || a.lot - b.lot);

  function act(side: Side, member: Member, at: number): void {
    const [party, enemy] = [parties[side], parties[otherSide(side)]];
    const usual = magicLeft(member) > 0 ? sumAttackPower(table, { party, enemy }) : null;
    const magicDice = usual?.contributions[at]?.magicDice ?? 0;
    const reaches = magicDice > 0 || member.ranged;
    const target = standingMembers(enemy).find(({ flying }) => reaches || !flying);
    if (!target) return;
    member.spent += magicDice;
    const attacks =
      magicDice > 0
        ? spellAttacks(table, magicDice)
        : weaponAttacks(member, chanceToHit(table, member, target));
    for (const attack of attacks) strike(attack, target, die, chance);
  }

  return () => {
    for (const { side, member, at } of order) if (hpLeft(member) > 0) act(side, member, at);
    return parties;
  };
}

function recordOf(
  label: string,
  start: Parties,
  fights: number,
  begin: () => PlayRound,
): FightRecord {
  const wins = [0, 0] as [number, number];
  const lengths = new Array<number>(MOST_ROUNDS).fill(0);
  let allRounds = 0;
  for (let fight = 0; fight < fights; fight++) {
    const play = begin();
    let [parties, rounds] = [start, 0];
    do parties = play(parties);
    while (++rounds < MOST_ROUNDS && parties.every((party) => partyHp(party) > 0));
    const [winner, rival] = SIDES.filter((side) => partyHp(parties[side]) > 0);
    if (winner !== undefined && rival === undefined) wins[winner]++;
    lengths[rounds - 1] = (lengths[rounds - 1] ?? 0) + 1;
    allRounds += rounds;
  }
  const distribution = lengths
    .slice(0, lengths.findLastIndex((count) => count > 0) + 1)
    .map((count, at) => ({ value: at + 1, probability: count / fights }));
  return {
    ...curveOf(label, distribution),
    winRates: [wins[0] / fights, wins[1] / fights],
    drawRate: (fights - wins[0] - wins[1]) / fights,
    margin: 0.98 / Math.sqrt(fights),
    meanRounds: allRounds / fights,
  };
}

/** The same fight to the finish, many times over, in ordinary combat and on a one-roll table. */
export function simulateFights(
  table: OneRollTable,
  parties: Parties,
  { fights, seed }: { fights: number; seed: number },
): Result<{ ordinary: FightRecord; oneRoll: FightRecord }> {
  if (!Number.isInteger(fights) || fights < 1 || fights > MOST_FIGHTS) {
    const most = MOST_FIGHTS.toLocaleString('en-GB');
    return fail('limit', `This should be a whole number from 1 to ${most}.`, 'fights');
  }
  if (parties.some((party) => partyHp(party) === 0)) {
    return fail('party-down', 'Every member of one party is down. Heal one first.');
  }
  const [first, second] = [seededChance(seed, 0), seededChance(seed, 1)];
  const label = `d${table.ordinary.die} combat`;
  return ok({
    ordinary: recordOf(label, parties, fights, () => ordinaryRounds(table, parties, first)),
    oneRoll: recordOf(table.name, parties, fights, () => oneRollRounds(table, second)),
  });
}

/** Fixed, so that a change in the figures comes from a change in the rules. */
const SEED = 1;

/** Ordinary combat, as the first table describes it, and then each table. */
export function compareFights(
  tables: readonly OneRollTable[],
  parties: [Party, Party],
  fights: number,
): FightRecord[] {
  return tables.flatMap((table, at) => {
    const { ordinary, oneRoll } = unwrap(simulateFights(table, parties, { fights, seed: SEED }));
    return at === 0 ? [ordinary, oneRoll] : [oneRoll];
  });
}
