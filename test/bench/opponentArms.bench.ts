import type { Player } from '#shared/opponent/player';
import { BEST_PLAYER, playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { seedOfGame } from '#shared/playtest/playtest';
import type { UnitActionKind } from '#shared/rules/schema/order';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { SIDES } from '#shared/rules/schema/side';
import { assertDefined } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, percent, show } from './targets';

const GAMES = 200;
const ARMS: Record<string, UnitActionKind[]> = {
  melee: ['melee'],
  shooting: ['shoot'],
  artillery: ['bombard', 'plan'],
};

const scenario = scenarioNamed('mirror');
const veteran = playerFor(BEST_PLAYER);

/** A veteran that is shown a marker on all of its units, which forbids them some deeds. */
function forgoing(forbids: UnitActionKind[]): Player {
  const { markers } = scenario.ruleset;
  const vow = { ...assertDefined(markers[0], 'a marker'), id: 'vow', clears: 'turn' as const };
  const ruleset: Ruleset = {
    ...scenario.ruleset,
    markers: [...markers, { ...vow, forbids, moveLimit: null }],
  };
  return (view, chance) => {
    const units = Object.values(view.units).map((unit) => [
      unit.id,
      unit.side === view.acting ? { ...unit, markers: [...unit.markers, vow.id] } : unit,
    ]);
    return veteran({ ...view, ruleset, units: Object.fromEntries(units) }, chance);
  };
}

function winsOf(player: Player): number {
  let wins = 0;
  for (let game = 1; game <= GAMES / 2; game++) {
    for (const side of SIDES) {
      const players = side === 0 ? ([player, veteran] as const) : ([veteran, player] as const);
      const { verdict } = playBattle({ scenario, seed: seedOfGame(1, game), players });
      wins += Number(verdict.winner === side);
    }
  }
  return wins / GAMES;
}

announce(`Wins in ${GAMES} battles of mirror for a veteran that forgoes one arm`);
show('Forgoing nothing', percent(winsOf(forgoing([]))));
for (const [arm, unitActions] of Object.entries(ARMS)) {
  const share = winsOf(forgoing(unitActions));
  hold(`Forgoing ${arm}`, percent(share), 'under 43%', share < 0.43);
}
