import { expect, test } from 'vitest';
import { applyAction } from '#shared/battle/engine/apply';
import { startBattle } from '#shared/battle/history/history';
import type { BattleState } from '#shared/battle/state/state';
import { seedGenerator } from '#shared/dice/generator';
import { COMPUTERS } from '#shared/rules/schema/seat';
import { withSequence } from '#shared/rules/schema/sequence';
import { unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';
import { decision } from './support';

/** Each position of one battle between veterans. */
function positions(kind: 'side' | 'phased'): BattleState[] {
  const states = [];
  let { state } = startBattle(withSequence(scenarioNamed('river-crossing'), kind), 3);
  while (!state.verdict) {
    states.push(state);
    state = unwrap(applyAction(state, decision(state, 'veteran'))).state;
  }
  return states;
}

/** Other dice to come, and every plot of the enemy's moved on to a unit that is about to act. */
function withOtherSecrets(state: BattleState): BattleState {
  const { acting, units, sequence } = state;
  const square = Object.values(units).find((one) => one.side === acting && one.at)?.at ?? 'A1';
  const changed = { ...state, generator: seedGenerator(99) };
  changed.plots = state.plots.map((plot) => (plot.side === acting ? plot : { ...plot, square }));
  if (sequence.kind !== 'phased') return changed;
  const declared = sequence.declared.map((order) =>
    order.deed?.kind === 'plan' && units[order.unit]?.side !== acting
      ? { ...order, deed: { ...order.deed, square } }
      : order,
  );
  return { ...changed, sequence: { ...sequence, declared } };
}

const battles = { side: positions('side'), phased: positions('phased') };

test.each(['side', 'phased'] as const)(
  'neither the dice to come nor the enemy’s hidden plots change a decision (%s)',
  (kind) => {
    const states = battles[kind];
    const plotted = states.filter(({ plots, acting }) => plots.some(({ side }) => side !== acting));
    expect(plotted.length).toBeGreaterThan(10);
    for (const [at, state] of states.entries()) {
      // The marshal takes a hundred times as long over each.
      for (const player of COMPUTERS.filter((one) => one !== 'marshal' || at % 40 === 20)) {
        expect(decision(withOtherSecrets(state), player)).toEqual(decision(state, player));
      }
    }
  },
);

test('what the veteran remembers of earlier positions changes no decision', () => {
  for (const state of battles.side.filter((_, index) => index % 3 === 0)) {
    expect(decision(structuredClone(state), 'veteran')).toEqual(decision(state, 'veteran'));
  }
});

test('a reason names the unit, its square, its facing and its target, and no secret', () => {
  let plots = 0;
  for (const state of battles.side) {
    const action = decision(state, 'veteran', 'rash');
    if (action.type !== 'order') continue;
    const { order, reason } = action;
    const unit = state.units[order.unit];
    const target = order.deed && 'target' in order.deed ? state.units[order.deed.target] : unit;
    for (const words of [unit?.name, order.to ?? unit?.at, order.facing, target?.name]) {
      expect(reason).toContain(words);
    }
    expect(reason).not.toMatch(/rash|cautious|balanced/i);
    if (order.deed?.kind !== 'plan') continue;
    expect(reason?.match(/\b[A-Z]\d+\b/g)).toEqual([unit?.at]);
    plots++;
  }
  expect(plots).toBeGreaterThan(2);
});
