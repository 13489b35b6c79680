import type { Chance } from '#shared/dice/generator';

const row = (from: number | null, to: number | null, ...cells: string[]) => ({ from, to, cells });
const lookup = { mechanic: 'lookup', dice: '1d3' };

/** What random procedures use, besides the known rules. */
export const PARTS = {
  dice: [
    { id: 'average', name: 'Average die', faces: [2, 3, 3, 4] },
    { id: 'mixed', name: 'Mixed die', faces: ['skull', 'skull', 0, 3] },
  ],
  counters: [{ id: 'ammunition', name: 'Ammunition', start: 3 }],
  tables: [
    {
      ...{ ...lookup, id: 'worth', name: 'Worth', columns: ['0', '2'] },
      rows: [row(null, 1, '0', '1'), row(2, 3, '2', '-1'), row(5, null, '3', '4')],
    },
    {
      ...{ ...lookup, id: 'panic', name: 'Panic', columns: ['Horse', 'Others'] },
      rows: [row(1, 1, 'Retreat', 'd2 SP'), row(2, 3, 'Attacker: 1 SP', '-')],
    },
    {
      ...{ id: 'small', name: 'Small', mechanic: 'groups' },
      rows: [
        { target: 5, effects: [{ kind: 'loss', sp: 1 }] },
        { target: 3, effects: [{ kind: 'retire' }] },
      ],
    },
  ],
};

const EFFECTS = [
  ...['1 SP', '1 SP', 'Retire', 'Retreat + Shaken', '1 SP or Retire', 'Eliminated', 'd2 SP'],
  ...['Ammunition -1', 'Regain 1 SP', 'Roll on Panic', 'Attacker: 1 SP; Defender: Retire'],
];

/** Steps of every kind, with few and small dice, each using only what came before. */
export function randomProcedure({ die, pick }: Chance): object[] {
  const handfuls: string[] = [];
  const numbers: string[] = [];
  const maybe = (fields: () => object, oneIn = 3) => (die(oneIn) === 1 ? fields() : {});
  const value = () =>
    pick([...numbers, ...numbers, ...numbers.slice(-1), 'attacker.attack', '1', '3']);
  const formula = () =>
    pick([
      value,
      value,
      () => `${value()} ${pick(['+', '-', '*', '/', '>', '<=', '=', 'and', 'or'])} ${value()}`,
      () => `${pick(['min', 'max'])}(${value()}, ${value()})`,
      () => `if(${value()} > 1, ${value()}, roundUp(${value()} / 2))`,
    ])();
  const test = () => ({
    ...maybe(() => ({ atLeast: pick([2, 3, formula()]) }), 2),
    ...maybe(() => ({ atMost: pick([2, 3, formula()]) }), 4),
    ...maybe(() => ({ faces: pick([[1], [3, 4], ['skull'], ['skull', 2]]) }), 4),
  });
  const dice = () => pick(handfuls);
  const to = () => maybe(() => ({ to: 'attacker' }));

  const roll = () => ({
    ...{ do: 'roll', by: pick(['attacker', 'defender']) },
    count: pick([1, 2, 2, 3, `min(2, ${formula()})`]),
    die: pick([2, 3, 3, 4, 'average', 'mixed', `min(3, ${formula()})`]),
  });
  const count = () => ({ do: 'count', dice: dice(), ...test() });
  const sum = () => ({
    do: 'sum',
    dice: dice(),
    ...maybe(() => ({ [pick(['highest', 'lowest'])]: pick([1, 2, formula()]) }), 2),
  });
  const apply = () => ({
    do: 'apply',
    effect: pick(EFFECTS),
    times: `min(2, ${formula()})`,
    ...to(),
  });
  const shifts = () => ({
    ...maybe(() => ({ rowShift: formula() })),
    ...maybe(() => ({ columnShift: formula() })),
  });
  const any = [
    ...[roll, roll, count, count, sum, sum, apply],
    () => ({ do: 'reroll', dice: dice(), ...test() }),
    () =>
      handfuls.length > 1
        ? { do: 'cancel', dice: handfuls.at(-1), against: pick(handfuls.slice(0, -1)) }
        : roll(),
    () => ({ do: 'let', value: formula() }),
    () => ({ do: 'group', dice: dice(), table: 'small', ...to() }),
    () => ({
      do: 'read',
      table: 'worth',
      name: '',
      row: formula(),
      column: formula(),
      ...shifts(),
    }),
    () => ({
      do: 'read',
      table: pick(['ladder', 'nerve']),
      row: `3 * (${formula()})`,
      columnOf: 'defender',
      ...shifts(),
      ...to(),
    }),
    () => ({ do: 'read', table: 'odds', row: formula(), ratio: [formula(), formula()] }),
    () => ({ do: 'read', table: 'panic', modifier: formula(), ...to() }),
  ];

  const reveal = () => ({ do: 'apply', effect: '1 SP', times: numbers.slice(-2).join(' + 7 * ') });
  const middle = Array.from({ length: 1 + die(5) }, () => pick(any));
  return [roll, ...middle, pick([count, sum]), reveal].map((make, at, all) => {
    const isInner = at > 0 && at < all.length - 2;
    const step = { ...make(), ...(isInner && maybe(() => ({ when: formula() }), 4)) };
    if (!['roll', 'count', 'sum', 'let'].includes(step.do) && !('name' in step)) return step;
    (step.do === 'roll' ? handfuls : numbers).push(`step${at}`);
    return { ...step, name: `step${at}` };
  });
}
