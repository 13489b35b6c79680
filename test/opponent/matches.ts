import { BEST_PLAYER, type Contender } from '#shared/opponent/players';
import { playBatch } from '#shared/playtest/playtest';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Computer } from '#shared/rules/schema/seat';
import { SIDES, type Side } from '#shared/rules/schema/side';
import { rulesWith } from '../procedures/rules';
import { byOneRoll } from '../support/parties';
import { oddsOnSquares, scenarioNamed } from '../support/shipped';

export function contender(player: Computer): Contender {
  return { ...BEST_PLAYER, player };
}

/** How many battles the veteran wins from this side. */
export function winsAs(side: Side, scenario: Scenario, against: Computer, games: number): number {
  const players: [Contender, Contender] = [contender(against), contender(against)];
  players[side] = BEST_PLAYER;
  const playtest = { subject: { scenario }, players, games, seed: 1 };
  return playBatch(playtest, { first: 1, last: games }).counts.results[`won${side}`] ?? 0;
}

/** The share of battles that the veteran wins. Each seed is played from both sides. */
export function veteranWins(scenario: Scenario, against: Computer, games: number): number {
  const [first, second] = SIDES.map((side) => winsAs(side, scenario, against, games / 2));
  return (first + second) / games;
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
    'look up': { ...scenarioNamed('mirror'), ruleset: oddsOnSquares() },
    'one roll': oneRoll,
    parties,
  };
}

/** Every other unit of each army, which plays in a third of the time. */
export function halved(scenario: Scenario): Scenario {
  const units = SIDES.flatMap((side) =>
    scenario.units.filter((unit) => unit.side === side).filter((_, index) => index % 2 === 0),
  );
  return { ...scenario, units };
}

/** `mirror`, with one of the eight known procedures for these kinds of attack. */
export function mirrorFoughtBy(procedure: string, uses: ('melee' | 'shooting')[]): Scenario {
  const ruleset = rulesWith();
  for (const use of uses) ruleset.combat[use] = procedure;
  return { ...scenarioNamed('mirror'), ruleset };
}
