import { shippedRulesets } from '#shared/files/shipped';
import { byId } from '#shared/model/byId';
import type { Scenario } from '#shared/model/scenario';
import type { Computer } from '#shared/model/seat';
import { SIDES } from '#shared/model/side';
import { BEST_PLAYER, type Contender } from '#shared/opponent/players';
import { playBatch } from '#shared/opponent/playtest/playtest';
import { byOneRoll } from '../support/parties';
import { scenarioNamed } from '../support/shipped';

export function contender(player: Computer): Contender {
  return { ...BEST_PLAYER, player };
}

/** The share of battles that the veteran wins. Each seed is played from both sides. */
export function veteranWins(scenario: Scenario, against: Computer, games: number): number {
  let wins = 0;
  for (const side of SIDES) {
    const players: [Contender, Contender] = [contender(against), contender(against)];
    players[side] = BEST_PLAYER;
    const playtest = { subject: { scenario }, players, games: games / 2, seed: 1 };
    const { results } = playBatch(playtest, { first: 1, last: playtest.games }).counts;
    wins += results[`won${side}`] ?? 0;
  }
  return wins / games;
}

/** `mirror` on another die, with these targets, highest first, on every cancel-and-group table. */
export function mirrorWith(die: number, targets: number[]): Scenario {
  const scenario = scenarioNamed('mirror');
  scenario.ruleset.die = die;
  for (const table of scenario.ruleset.tables) {
    if (table.mechanic !== 'groups') continue;
    const rows = table.rows.toSorted((a, b) => b.target - a.target);
    table.rows = rows.map((row, place) => ({ ...row, target: targets[place] ?? row.target }));
  }
  return scenario;
}

/** `mirror` under each combat mechanic. */
export function mirrorByMechanic(): Record<string, Scenario> {
  const [oneRoll, parties] = [scenarioNamed('mirror'), scenarioNamed('mirror')];
  for (const { ruleset } of [oneRoll, parties]) byOneRoll(ruleset);
  for (const unit of parties.units) unit.type = unit.type === 'cavalry' ? 'goblins' : 'party';
  return {
    'cancel and group': scenarioNamed('mirror'),
    'look up': { ...scenarioNamed('mirror'), ruleset: byId(shippedRulesets(), 'odds-ratio') },
    'one roll': oneRoll,
    parties,
  };
}
