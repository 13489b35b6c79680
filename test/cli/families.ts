// Procedures from other families of game, as an author would write them in a file.

const roll = (name: string, more = {}) => ({ do: 'roll', name, ...more });
const lookup = (id: string, name: string, columns: string[], rows: unknown[][], more = {}) => ({
  ...{ id, name, mechanic: 'lookup', dice: '1d6', columns, ...more },
  rows: rows.map(([from, to, ...cells]) => ({ from, to, cells })),
});

export const FAMILIES = {
  stats: [
    { id: 'troop-die', name: 'Troop die', default: 8 },
    { id: 'armour', name: 'Armour', default: 2 },
  ],
  dice: [
    { id: 'average', name: 'Average die', faces: [2, 3, 3, 4, 4, 5] },
    { id: 'fate', name: 'Fate die', faces: [-1, 0, 1] },
    { id: 'melee', name: 'Melee die', faces: ['crossed swords', 'shield', 'blank', 1] },
  ],
  counters: [{ id: 'ammunition', name: 'Ammunition', start: 3 }],
  tables: [
    lookup(
      'fire',
      'Fire table',
      ['1', '2-3', '4', '8+'],
      [
        [null, 2, '-', '0', '1', '2'],
        [3, 5, '0', '1', '2', '3'],
        [6, null, '1', '2', '3', '5'],
      ],
    ),
    lookup(
      'break-test',
      'Break test',
      ['Result'],
      [
        [null, 4, 'd3 SP + Retreat'],
        [5, 7, '1 SP or Retire'],
        [8, null, 'Remove Disordered + Regain 1 SP'],
      ],
      { dice: '2d6' },
    ),
  ],
  procedures: Object.entries({
    rerolls: [
      roll('attacks', { count: 'attacker.attack' }),
      { do: 'reroll', dice: 'attacks', faces: [1] },
      { do: 'count', name: 'hits', dice: 'attacks', atLeast: 'attacker.to_hit' },
      roll('wounding', { count: 'hits' }),
      { do: 'reroll', dice: 'wounding', atMost: 3, when: 'attacker.fierce' },
      { do: 'count', name: 'wounds', dice: 'wounding', atLeast: 4 },
      { do: 'apply', effect: '1 SP', times: 'wounds' },
    ],
    'keep-highest': [
      roll('attack', { count: 'min(3, attacker.sp - 1)' }),
      roll('defence', { by: 'defender', count: 'min(2, defender.sp)' }),
      { do: 'sum', name: 'best', dice: 'attack', highest: 1 },
      { do: 'sum', name: 'bestTwo', dice: 'attack', highest: 2 },
      { do: 'sum', name: 'guard', dice: 'defence', highest: 1 },
      { do: 'sum', name: 'guards', dice: 'defence' },
      { do: 'let', name: 'wins', value: '(best > guard) + (bestTwo - best > guards - guard)' },
      { do: 'apply', effect: '1 SP', times: 'wins' },
      { do: 'apply', effect: '1 SP', to: 'attacker', times: '2 - wins' },
    ],
    polyhedral: [
      roll('cover', { by: 'defender', die: 'defender.troopDie + 2 * defender.cover' }),
      roll('fire', { die: 'attacker.troopDie', count: 2 }),
      { do: 'sum', name: 'target', dice: 'cover' },
      { do: 'count', name: 'successes', dice: 'fire', atLeast: 'target + 1' },
      { do: 'apply', effect: 'Disordered', when: 'successes >= 1' },
      { do: 'apply', effect: 'Eliminated', when: 'successes = 2' },
    ],
    exploding: [
      roll('first', { count: 'attacker.attack' }),
      { do: 'count', name: 'hits1', dice: 'first', atLeast: 5 },
      { do: 'count', name: 'sixes1', dice: 'first', faces: [6] },
      roll('second', { count: 'sixes1' }),
      { do: 'count', name: 'hits2', dice: 'second', atLeast: 5 },
      { do: 'count', name: 'sixes2', dice: 'second', faces: [6] },
      roll('third', { count: 'sixes2' }),
      { do: 'count', name: 'hits3', dice: 'third', atLeast: 5 },
      { do: 'apply', effect: '1 SP', times: 'hits1 + hits2 + hits3' },
    ],
    'fire-points': [
      roll('die'),
      { do: 'sum', name: 'score', dice: 'die' },
      { do: 'read', name: 'hits', table: 'fire', row: 'score', column: 'attacker.attack / range' },
      { do: 'apply', effect: '1 SP', times: 'hits / defender.armour' },
      { do: 'apply', effect: 'Roll on Break test', when: 'hits >= 3' },
      { do: 'apply', effect: 'Ammunition −1', to: 'attacker', when: 'score = 1' },
    ],
    'odd-dice': [
      roll('steady', { die: 'average' }),
      roll('luck', { die: 'fate', count: 2 }),
      roll('blades', { die: 'melee', count: 2 }),
      roll('parry', { die: 'melee', by: 'defender' }),
      { do: 'cancel', dice: 'blades', against: 'parry' },
      { do: 'sum', name: 'pips', dice: 'steady' },
      { do: 'sum', name: 'fortune', dice: 'luck' },
      { do: 'count', name: 'cuts', dice: 'blades', faces: ['crossed swords'] },
      { do: 'apply', effect: '1 SP', times: 'pips + fortune + cuts - 4' },
      { do: 'apply', effect: 'Fight again', when: 'pips + fortune + cuts = 4' },
    ],
  }).map(([id, steps]) => ({ id, name: id, steps })),
};
