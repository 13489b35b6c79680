import { checkScenarioDraft, type ScenarioDraft } from '#shared/edit/scenario/draft';
import { enlisted, renamings } from '#shared/edit/scenario/roster';
import { typeOfUnit } from '#shared/edit/scenario/units';
import { importRoster } from '#shared/import/roster/import';
import type { Side } from '#shared/rules/schema/side';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { blank } from '../scenario/drafts';
import { CONTEXT, read } from './read';

const levelsOf = (draft: ScenarioDraft, side?: Side) =>
  draft.units
    .filter((unit) => unit.side === (side ?? unit.side))
    .map((unit) => typeOfUnit(draft, unit)?.level ?? 1);

/** As the preview does it, with every default. */
async function imported(draft: ScenarioDraft, side: Side, list: string, replace = false) {
  const level = draft.units.length > 0 ? Math.max(...levelsOf(draft)) : null;
  const context = { ...CONTEXT, ruleset: draft.ruleset, level };
  const roster = unwrap(await importRoster(list, context, { ownStats: true }));
  return unwrap(enlisted(draft, side, roster, replace));
}

const HEADER = 'Unit,SP,Move,Melee,Morale';

test.each([
  [`${HEADER}\nFoot,6,2,5,4\nCavalry,4,4,7,3`, `${HEADER}\nFuß,6,2,5,4\nReiter,4,4,7,3`],
  [`${HEADER}\nFoot,6,2,5,4\nCavalry,5,3,7,3`, `${HEADER}\nFuß,6,2,5,4\nReiter,5,3,7,3`],
  ['Qty,Unit\n1,Ogres\n1,Cavalry', 'Qty,Unit\n1,Trolls\n1,Cavalry'],
])('equal lists get equal levels of technology, in either order: %#', async (one, other) => {
  for (const [first, second] of [
    [one, other],
    [other, one],
    [one, one],
  ]) {
    const draft = await imported(await imported(blank(), 0, first), 1, second);
    expect(levelsOf(draft, 1)).toEqual(levelsOf(draft, 0));
  }
});

describe('a repeated name', () => {
  const LIST = 'Qty,Unit,SP\n1,Guard,4\n1,Guard,5\n1,Guard 2,6\n1,No. 12,4\n1,No. 12,4';

  test('is numbered, never takes the name of another unit, and is mentioned', async () => {
    const { units } = await imported(blank(), 0, LIST);
    expect(units.map(({ name }) => name).join()).toBe('Guard 1,Guard 3,Guard 2,No. 12 1,No. 12 2');
    expect((await read(LIST)).warnings.at(-1)).toContain('"Guard" becomes Guard 1 and Guard 3');
  });

  test('gives way to one that the army has already', async () => {
    const { rows } = await read('Qty,Unit\n1,Archers\n2,Knights\n1,Warlord');
    expect(renamings(rows, ['Archers', 'Knights 1'])).toEqual([
      '"Archers" becomes Archers 2',
      '"Knights" becomes Knights 2 and Knights 3',
    ]);
  });
});

describe('commands', () => {
  const LIST = 'Qty,Unit,Command\n4,Knights,Right wing\n4,Spearmen,Centre\n4,Archers,Left wing';
  const squaresOf = (draft: ScenarioDraft, name: string) =>
    draft.units.filter((unit) => unit.name.startsWith(name)).map(({ at }) => at);
  const filesOf = (draft: ScenarioDraft, name: string) =>
    [...new Set(squaresOf(draft, name).map(([file]) => file))].sort().join('');

  test.each([
    [0, ['ABC', 'DE', 'FGH']],
    [1, ['FGH', 'DE', 'ABC']],
  ] as const)('of side %i stand abreast, each on its own flank', async (side, files) => {
    const draft = await imported(blank(), side, LIST);
    expect(['Archers', 'Spearmen', 'Knights'].map((name) => filesOf(draft, name))).toEqual(files);
  });

  test('are joined by their later units, which take no square that a row names', async () => {
    const list = 'Unit,Command,Squares\nSlingers,Left wing,\nWarlord,Centre,A7';
    const draft = await imported(await imported(blank(), 0, LIST), 0, list);
    expect([squaresOf(draft, 'Slingers'), squaresOf(draft, 'Warlord')]).toEqual([['B7'], ['A7']]);
  });

  test('go with the army that is replaced, but for one that the new list has too', async () => {
    const before = await imported(blank(), 0, LIST);
    before.sides[0].commands[1].briefing = 'Hold';
    const after = await imported(before, 0, 'Unit,Command\nArchers,centre\nKnights,Van', true);
    expect(after.sides[0].commands).toMatchObject([{ briefing: 'Hold' }, { name: 'Van' }]);
  });
});

test('new stats join the rules once, and the scenario can be played', async () => {
  const list = 'Unit,SP,Move,Toughness\nOgres,4,2,5';
  const draft = await imported(
    await imported(blank(), 0, list),
    1,
    list.replace('Ogres', 'Trolls'),
  );
  const { ruleset } = unwrap(checkScenarioDraft(draft));
  expect(ruleset.stats).toMatchObject([{ id: 'toughness', name: 'Toughness' }]);
  expect(ruleset.unitTypes.at(-1)).toMatchObject({ name: 'Trolls', stats: { toughness: 5 } });
});
