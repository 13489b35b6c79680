import { possibleFollowers } from '#shared/battle/engine/groups';
import { sideToDecide } from '#shared/battle/history/decisions';
import { act, redo, startBattle, startUmpiring, undo } from '#shared/battle/history/history';
import { readyUnits } from '#shared/battle/sequences/sequences';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { random } from '#shared/opponent/players';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { anyMovement } from '../battle/tableTops';
import { Hosted } from '../battle/umpiring';
import { sweepSeeds } from '../support/sweep';
import { anyCommand } from './anyCommand';

/** An umpire who gives any order to any unit that is ready, and passes when it is refused. */
function anyUmpiring(state, { pick, die }) {
  const unit = readyUnits(state).length > 0 && pick(readyUnits(state));
  const foes = Object.values(state.units).filter(
    ({ side, sp, arrival }) => side !== unit.side && sp > 0 && !arrival,
  );
  if (!unit || die(8) === 1) return { type: 'pass' };
  const deed = foes.length > 0 &&
    die(2) === 1 && { kind: pick(['melee', 'shoot']), target: pick(foes).id };
  return {
    type: 'order',
    order: { unit: unit.id, ...(deed && { deed, stated: { own: { moved: die(2) === 1 } } }) },
  };
}

test.each(sweepSeeds(10))(
  'any mix of command is played out, and saved and undone half way through a roll: %i',
  (seed) => {
    const chance = seededChance(seed);
    const draft = anyCommand(chance);
    if (seed % 3 === 0) anyMovement(chance)(draft.ruleset);
    const isUmpired = seed % 4 === 0;
    let battle = (isUmpired ? startUmpiring : startBattle)(unwrap(checkScenario(draft)), seed, {
      then: 'table',
    });
    let waiting = battle;
    while (!battle.state.verdict) {
      const { state } = battle;
      let action;
      if (state.owed?.kind === 'dice') action = { type: 'roll', dice: null };
      else if (state.owed)
        action = { type: 'answer', choice: chance.die(state.owed.choices.length) };
      else
        action = isUmpired
          ? anyUmpiring(state, chance)
          : random(viewFor(sideToDecide(state), state), chance);
      if (action.type === 'order' && isUmpired && !act(battle, action).ok)
        action = { type: 'pass' };
      if (action.type === 'order' && !action.order.deed && isUmpired)
        action.order.with = possibleFollowers(state, action.order)
          .slice(0, 2)
          .map(({ unit }) => unit);
      battle = unwrap(act(battle, action, { then: chance.die(4) === 1 ? 'table' : 'app' }));
      if (battle.state.owed && chance.die(5) === 1) waiting = battle;
    }
    expect(new Hosted(waiting).reopen().state).toEqual(waiting.state);
    expect(new Hosted(battle).reopen().state).toEqual(battle.state);
    if (battle.cursor > 1) expect(redo(undo(battle)).state).toEqual(battle.state);
  },
);
