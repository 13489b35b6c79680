import { describe, expect, test } from 'vitest';
import { read, refusal } from './read';

const HEADER = 'Qty,Unit,SP,Move,Melee,Shooting,Morale';
const PIKES = { name: 'Pikes', count: 2, sp: 7, move: 2, melee: 5, shooting: 0, morale: 4 };

describe('one list reads the same', () => {
  test.each(
    Object.entries({
      'with semicolons, empty columns and decimals':
        ';Qty;Unit;SP;Move;Melee;Morale\n;;;\n;2,0;Pikes;7.00;2E+00;5;4',
      'in another order under other headings':
        'Nerve\tClash\tName\tHits\tSpeed\tNumber\n4\t5\tPikes\t7\t2\tx2',
      'as Markdown':
        '# Army\n\n| Qty | Unit | SP | Move | Melee | Morale |\n|-|-|-|-|-|-|\n| 2 | **Pikes** | 7 | 2 | 5 | 4 |',
      'with a unit in each column': 'Unit,Pikes\nQty,2\nSP,7\nMove,2\nMelee,5\nMorale,4',
      'with its count in the name': 'Unit,SP,Move,Melee,Morale\n2 x Pikes,7,2,5,4',
      'with colons': 'Qty:,Unit:,SP:,Move:,Melee:,Morale:\n2,Pikes,7,2,5,4',
      'in German': 'Anzahl;Einheit;Stärke;Bewegung;Nahkampf;Moral\n2;Pikes;7;2;5;4',
      'in French, where Nombre counts': 'Nombre;Unité;PV;Mouvement;Mêlée;Moral\n2;Pikes;7;2;5;4',
      'in Spanish, where it names':
        'Nombre,Cantidad,Heridas,Movimiento,Combate,Moral\nPikes,2,7,2,5,4',
      'in Polish': 'Ilość;Oddział;Siła;Ruch;Walka wręcz;Morale\n2;Pikes;7;2;5;4',
      'in Russian': 'Кол-во;Отряд;Сила;Движение;Ближний бой;Мораль\n2;Pikes;7;2;5;4',
      'with a header of two rows': 'Qty,Unit,Profile,,,\n,,SP,Move,Melee,Morale\n2,Pikes,7,2,5,4',
      'with a column of space': 'Qty,Unit,,SP,Move,,Melee,Morale\n2,Pikes,,7,2 hexes,,5,4',
    }),
  )('%s', async (_, text) => {
    expect(await read(text)).toMatchObject({ units: [PIKES], warnings: [] });
  });
});

test.each([
  [`${HEADER}\n2,Pikes,7,2,5,–,4\n2,Total,7,,,,`, 'row 3: "Total" is a total, so it is left out.'],
  [
    'Qty,Unit,Stamnia,Movment,Melee,Morale\n2,Pikes,7,2,5,4',
    'It reads "Stamnia" as SP and "Movment" as Move.',
  ],
])('a total or a slip in a heading changes nothing, and is mentioned', async (text, warning) => {
  expect(await read(text)).toMatchObject({ units: [PIKES], warnings: [warning] });
});

describe('saves', () => {
  const SAVES = `${HEADER}\n1,A,4,2,6,3,3+\n1,B,4,2,6,3,6 +\n1,C,4,2,6,3,-`;
  const morales = async (...given: Parameters<typeof read>) =>
    (await read(...given)).units.map(({ morale }) => morale);

  test('of n+ become Morale 8 − n, and none becomes 1', async () => {
    expect(await morales(SAVES)).toEqual([5, 2, 1]);
    expect((await read(SAVES)).saves).toEqual(['3+', '6+', 'none']);
  });

  test('follow a corrected mapping', async () => {
    expect(await morales(SAVES, { corrections: { saves: { '3+': 9, none: 0 } } })).toEqual([
      9, 2, 0,
    ]);
  });

  test('need no plus sign under the heading Save, but do under Morale', async () => {
    expect(await morales('Unit,SP,Save\nA,4,3')).toEqual([5]);
    expect(await morales('Unit,SP,Morale\nA,4,3')).toEqual([3]);
  });
});

test('a list with no header is read once its columns are named', async () => {
  const text = 'Pikes,2,7,2,5,4';
  expect(await refusal(text)).toEqual([expect.stringContaining('which is which')]);
  const { units } = await read(text, {
    corrections: { roles: ['name', 'count', 'sp', 'move', 'melee', 'morale'] },
  });
  expect(units).toMatchObject([PIKES]);
});

test('a column that numbers the lines is not taken for a count', async () => {
  const { units } = await read('No.,Unit,SP\n1,A,4\n2,B,4');
  expect(units.map(({ count }) => count)).toEqual([1, 1]);
});

test('headings between the rows become commands, with or without a repeated header', async () => {
  const row = '2,Pikes,7,2,5,0,4';
  for (const text of [
    `${HEADER}\nLeft\n${row}\nRight\n${row}`,
    `Left\n${HEADER}\n${row}\nRight\n${HEADER}\n${row}`,
  ]) {
    expect((await read(text)).units.map(({ command }) => command)).toEqual(['Left', 'Right']);
  }
});

test('a name that the rules know brings the values that the list leaves out', async () => {
  const { units, warnings } = await read('Qty,Unit\n3,riflemen\n1,Ogres');
  expect(units[0]).toMatchObject({ id: 'riflemen', count: 3, shootingRange: 4, level: 4 });
  expect(warnings).toEqual([expect.stringMatching(/^row 3: "Ogres" lacks values/)]);
});

test('inches become squares, and a pair of value and range is split', async () => {
  const { units, warnings } = await read(
    'Unit\tSP\tMove\tMelee\tShooting / range\tMorale\nBows\t5\t12"\t3\t7 / 5\t3',
  );
  expect(units).toMatchObject([{ move: 4, shooting: 7, shootingRange: 5 }]);
  expect(warnings).toEqual([expect.stringContaining('squares of 3″')]);
});

test('a special rule is a trait if the rules have it, and otherwise a note', async () => {
  const { units } = await read('Unit,SP,Special\nDuke,3,"commander, Stubborn"');
  expect(units).toMatchObject([{ traits: ['commander'], notes: 'Stubborn' }]);
});

test.each([
  ['Hun horse archers', 'horseArchers'],
  ['Vickers machine-gun', 'machineGuns'],
  ['6 pdr anti-tank gun', 'antiTankGuns'],
  ['Sherman tank', 'tanks'],
  ['War elephants', 'elephants'],
  ['Welsh longbowmen', 'archers'],
  ['Viking raiders', 'spearmen'],
])('a new type called %s is drawn as %s', async (name, figure) => {
  expect((await read(`${HEADER}\n1,${name},4,2,5,0,4`)).units).toMatchObject([{ figure }]);
});

test('every bad cell is named at once, by row and heading', async () => {
  expect(await refusal(`${HEADER}\n2,Pikes,0,2,5,0,4\n1.000,Bows,5,2,lots,7,3`)).toEqual([
    expect.stringMatching(/^row 2, SP: "0"/),
    expect.stringMatching(/^row 3, Qty: "1.000"/),
    expect.stringMatching(/^row 3, Melee: "lots"/),
  ]);
});

test('a quantity of n/a is refused, since it could mean none or one', async () => {
  expect(await refusal(`${HEADER}\nN/A,Duke,3,3,3,n/a,4`)).toEqual([
    expect.stringMatching(/^row 2, Qty: "N\/A"/),
  ]);
});

test('a name split at its comma is refused, never read a column out', async () => {
  expect(await refusal(`${HEADER}\n1,Legion, 2,7,2,5,0,4`)).toEqual([
    expect.stringContaining('quotation marks'),
  ]);
});

test('nothing is assumed or left out without a warning', async () => {
  const { warnings } = await read(`${HEADER},Colour\n,Pikes,7,2,5,0,4\n0,Bows,5,2,3,7,3`);
  expect(warnings).toEqual([
    'Nothing is read from "Colour".',
    expect.stringMatching(/^row 2, Qty/),
    expect.stringMatching(/^row 3, Qty/),
  ]);
});

test('more than 500 units are refused', async () => {
  expect(await refusal(`${HEADER}\n300,A,4,2,6,3,4\n201,B,4,2,6,3,4`)).toEqual([
    expect.stringContaining('500'),
  ]);
});
