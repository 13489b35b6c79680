import { type Battle, act, startBattle } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { random } from '#shared/opponent/players';
import { assertDefined, unwrap } from '#shared/util/result';
import { scenarioNamed } from './shipped';

/** A battle after each of its first actions. Every roll is owed, and answered one at a time. */
export function stagesOf(id: string, seed: number, count: number): Battle[] {
  const chance = seededChance(seed, 1);
  let battle = startBattle(scenarioNamed(id), seed, { then: 'table' });
  const stages = [battle];
  while (stages.length < count && !battle.state.verdict) {
    const { owed, acting } = battle.state;
    const typed = owed && chance.die(2) === 1 ? chance.dice(owed.count, owed.faces) : null;
    const action = owed
      ? ({ type: 'roll', dice: typed } as const)
      : random(viewFor(assertDefined(acting, 'a side'), battle.state), chance);
    battle = unwrap(act(battle, action, { then: 'table' }));
    stages.push(battle);
  }
  return stages;
}
