import type { Ruleset } from '#shared/rules/schema/ruleset';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { unwrap } from '#shared/util/result';
import { PARTS } from '../procedures/randomProcedure';
import { draftWith } from '../procedures/rules';

const formula = (text: string, not = false) => [{ test: 'formula', formula: text, not }];

/** Rules that use counters, further rolls, a table of numbers, multipliers and every new effect. */
export function richRules(): Ruleset {
  const draft = draftWith({
    ...PARTS,
    counters: [
      ...PARTS.counters,
      { id: 'fatigue', name: 'Fatigue' },
      { id: 'orders', name: 'Orders', of: 'side', start: 6 },
    ],
    modifiers: [
      { id: 'far', label: 'Long range', pool: 'to-hit', amount: 1, when: formula('range > 2') },
      {
        id: 'dry',
        label: 'Low on shot',
        pool: 'attack',
        times: 0.5,
        when: formula('attacker.ammunition > 1', true),
      },
      { id: 'unread', label: 'Gritty', pool: 'grit', amount: 1 },
    ],
    procedures: [
      {
        ...{ id: 'volley', name: 'Volley' },
        steps: [
          { do: 'roll', name: 'shots', count: 'attacker.attack' },
          { do: 'count', name: 'hits', dice: 'shots', atLeast: 'attacker.toHit' },
          { do: 'roll', name: 'saves', by: 'defender', count: 'hits' },
          { do: 'count', name: 'saved', dice: 'saves', atLeast: 'defender.save' },
          { do: 'apply', effect: '1 SP', times: 'hits - saved' },
          { do: 'apply', effect: 'Ammunition -1', to: 'attacker' },
          { do: 'apply', effect: 'Roll on Panic', when: 'hits - saved >= 2' },
        ],
      },
      {
        ...{ id: 'press', name: 'Press', reply: 'after' },
        steps: [
          { do: 'roll', name: 'blows', count: 3, die: 'mixed' },
          { do: 'reroll', dice: 'blows', faces: [0] },
          { do: 'sum', name: 'weight', dice: 'blows', highest: 2 },
          { do: 'count', name: 'skulls', dice: 'blows', faces: ['skull'] },
          { do: 'read', table: 'worth', name: 'harm', row: 'weight', column: 'attacker.moved' },
          { do: 'apply', effect: '1 SP or Retire', times: 'harm' },
          { do: 'apply', effect: 'Advance + Fatigue +1', to: 'attacker', when: 'skulls' },
          {
            do: 'apply',
            effect: 'Fight again + Regain 1 SP + Remove Disordered',
            when: 'harm <= 0',
          },
        ],
      },
    ],
  });
  Object.assign(draft.combat, { melee: 'press', shooting: 'volley' });
  const line = draft.unitTypes.find(({ id }) => id === 'line-infantry');
  Object.assign(line ?? {}, { stats: { save: 5 }, counters: { ammunition: 7 } });
  return unwrap(checkRuleset(draft));
}
