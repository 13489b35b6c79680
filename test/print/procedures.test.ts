import { startBattle } from '#shared/battle/history/history';
import { shippedRulesets } from '#shared/files/shipped';
import { DEFAULT_OPTIONS } from '#shared/print/job';
import { pressFor } from '#shared/print/layout/leaflet';
import { runsIn } from '#shared/print/layout/marks';
import { Typesetter } from '#shared/print/layout/typesetter';
import { partOf } from '#shared/print/part';
import { hasBack, playersCard } from '#shared/print/reference/card';
import { reference } from '#shared/print/reference/reference';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId, count } from '#shared/util/lists';
import { expect, test } from 'vitest';
import { EIGHT_PROCEDURES, procedureOf, rulesWith } from '../procedures/rules';
import { scenarioNamed } from '../support/shipped';
import { FONTS, expectLegible, printed } from './printing';
import { readDrawing } from './readPdf';
import { richRules } from './richRules';

function fightingBy(id: string, ruleset = rulesWith()): Ruleset {
  return { ...ruleset, id, combat: { ...ruleset.combat, melee: id, shooting: id } };
}

const RICH = { ...scenarioNamed('river-crossing'), ruleset: richRules() };
const pressOn = (paper: 'a4' | 'letter') =>
  pressFor(new Typesetter(FONTS), { ...DEFAULT_OPTIONS, paper });

test.each([...shippedRulesets(), ...EIGHT_PROCEDURES.map((id) => fightingBy(id))])(
  '$id takes one sheet of either paper, with its fights on the front, and one card',
  (ruleset) => {
    const readsNoTable = ['stand-or-yield', 'drum-and-colours', 'field-signals'].includes(
      ruleset.id,
    );
    const tables = readsNoTable ? [] : ['Results tables'];
    for (const paper of ['a4', 'letter'] as const) {
      const { pages } = reference(pressOn(paper), ruleset, null);
      expect(pages.length).toBeLessThanOrEqual(2);
      const headings = runsIn(pages[0]).filter(({ face }) => face === 'title');
      expect(headings.map(({ text }) => text)).toEqual(
        expect.arrayContaining(['Combat', ...tables, 'Modifiers']),
      );
    }
    expect(playersCard(pressOn('letter'), ruleset, null).pages).toHaveLength(
      hasBack(ruleset) ? 2 : 1,
    );
  },
);

test('a scenario’s front has all that is looked up, and its back the rest', async () => {
  const { pages } = await printed('reference', scenarioNamed('river-crossing'));
  expect(pages[0].text).toMatch(/Combat .* Results tables .* Modifiers .* Unit types /);
  expect(pages[1].text).toMatch(/^Turn sequence .* Victory /);
});

test('a card is one side of large type, with no example', async () => {
  const { pages, text, titles } = await printed('card', scenarioNamed('mirror'));
  expect(titles).toEqual(['Player’s card']);
  expectLegible(pages);
  const [{ lettering, height }] = pages;
  const aboveFooter = lettering.filter(({ top }) => top > 70 && top < height - 48);
  expect(Math.min(...aboveFooter.map(({ size }) => size))).toBeGreaterThan(11.9);
  expect(text).toMatch(/Cancel\..* 18 1 SP \+ Retire .* Charge /);
  expect(text).not.toContain('Example');
});

test('a procedure brings its reply, tables, dice, modifiers, counters and effects', async () => {
  const { text, pages } = await printed('reference', RICH);
  expectLegible(pages);
  const expected = [
    'a d6 for each full point of its Shooting',
    'apply the attacker’s results first',
    'Roll on Panic , with that unit as the target 1 The target rolls 1d3 on the Panic table',
    'Its faces are skull, skull, 0 and 3',
    'To hit When Long range If the range is more than 2 +1',
    'Low on shot If the attacker’s Ammunition is at most 1 ×0.5',
    'Make every addition first',
    'Each side has one count, which starts at 6',
    'A fall-back that is chosen adds',
    'for at most 20 rounds',
    'Line infantry 6 2 6 8/3 – 4 3 4 5 7 0',
    'Use the Volley procedure',
  ];
  expect(expected.filter((words) => !text.includes(words))).toEqual([]);
  // The melee reads no Attack, nothing reads Grit, and Worth holds numbers that are not SP.
  expect(text).not.toMatch(/Charge|Grit|A number alone|Ladder|Exchange/);
});

test('one procedure prints alone, with its cumulative table and its odds', async () => {
  const ruleset = rulesWith();
  const subject = partOf(ruleset, byId(ruleset.procedures, 'mutual-cancelling'));
  const { text, titles } = await printed('reference', subject, {
    sections: [...DEFAULT_OPTIONS.sections, 'odds'],
  });
  expect(titles).toEqual(['Procedure']);
  expect(text).toMatch(/Total Result .* Cumulative: a row also gives/);
  expect(text).toContain('the attacker’s Attack v the target’s Attack');
  expect(text).not.toMatch(/Each group earns|Turn sequence|, for melee/);
});

test('rosters and unit cards have stats, and counters as boxes or figures', async () => {
  const battle = structuredClone(startBattle(RICH, 1));
  const [{ id }] = Object.values(battle.state.units);
  const strips = async () => {
    const { bytes } = await printed('rosters', { kind: 'battle', battle });
    return (await readDrawing(bytes, 1)).paths.filter(
      ({ top, bottom }) => Math.abs(bottom - top - 10.5) < 0.01,
    ).length;
  };
  const fresh = await strips();
  battle.state.counters = { [`ammunition unit ${id}`]: 5, [`fatigue unit ${id}`]: 2 };
  expect(await strips()).toBe(fresh + 1);
  const { text, pages } = await printed('rosters', { kind: 'battle', battle });
  expectLegible(pages);
  expect(text).toMatch(/TH Save Ammunition Fatigue .* 4 5 2 _+ .* Orders The side/);
  const cards = await printed('labels', { kind: 'battle', battle }, { pieces: ['cards'] });
  expect(cards.text).toMatch(/TH 4 Sa 5 Ammunition Fatigue 2 _+/);
});

test('60 steps, 100 dice and formulas of 500 characters run on to more pages, whole', async () => {
  const long = (at: number) => `${'attacker.sp*3+'.repeat(35)}${9000 + at}`;
  const steps = [
    { do: 'roll', name: 'horde', count: 100 },
    ...count(58).map((at) => ({
      do: 'let',
      name: `sum${at}`,
      value: at % 6 ? 9000 + at : long(at),
    })),
    { do: 'apply', effect: 'Disordered' },
  ];
  const ruleset = fightingBy('test', rulesWith({ procedures: [procedureOf(steps)] }));
  for (const kind of ['reference', 'card'] as const) {
    const { text, pages, warnings } = await printed(kind, { kind: 'ruleset', ruleset });
    expect(pages.length).toBeGreaterThan(2);
    expectLegible(pages);
    expect(new Set(text.match(/\b90\d\d\./g)).size).toBe(58);
    expect(text).toContain('60 The target is Disordered.');
    expect(warnings.map(({ code }) => code)).toEqual(kind === 'card' ? ['long-card'] : []);
  }
});

test('a line never breaks between a step’s name and its full stop', () => {
  const type = new Typesetter(FONTS);
  const words = ['It is a ', { bold: 'hit' }, '. Roll.'];
  const room = type.width('It is a ') + type.width('hit', { face: 'bold' }) + 0.5;
  expect(type.lines(words, room).map(({ marks }) => marks)).toMatchObject([
    [{ text: 'It is a' }],
    [{ text: 'hit' }, { text: '. Roll.' }],
  ]);
});
