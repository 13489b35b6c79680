import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '#shared/print/job';
import { printPicture } from '#shared/print/print';
import { unwrap } from '#shared/util/result';
import { frozenText, openBattle } from '../support/documents';
import { scenarioNamed } from '../support/shipped';
import { FONTS, attempt, printed } from './printing';

function withSecrets() {
  const scenario = scenarioNamed('first-clash');
  const [blue, red] = scenario.sides;
  Object.assign(blue, { name: 'Blue', briefing: 'Password heron.' });
  Object.assign(red, { name: 'Red', briefing: 'Password otter.' });
  const types = scenario.ruleset.unitTypes;
  types.push({ ...types[0], id: 'ambushers', name: 'Ambushers' });
  const late = {
    id: 'late',
    name: 'Latecomers',
    type: 'ambushers',
    side: 1,
    command: null,
  } as const;
  scenario.units.unshift({ ...late, at: 'A1', facing: 'south', arrives: 3 });
  scenario.offBoardFire = [{ side: 0, turn: 4, square: 'H1', dice: 7 }];
  return scenario;
}

test('briefings, off-board fire and reinforcements are only on their own side’s pages', async () => {
  const { pages } = await printed('pack', withSecrets());
  const readersOf = (secret: RegExp) => [
    ...new Set(
      pages
        .filter(({ text }) => secret.test(text))
        .map(({ text }) => /(\w+) only \d+ of/.exec(text)?.[1] ?? 'everyone'),
    ),
  ];
  for (const secret of [/heron/, /Off-board fire, 7 dice/, /\bT4\b/])
    expect(readersOf(secret)).toEqual(['Blue']);
  for (const secret of [/otter/, /Latecomers/, /Ambushers/, /\bT3\b/])
    expect(readersOf(secret)).toEqual(['Red']);
});

test('reinforcements that come on at one square share a tag on their side’s map', async () => {
  const scenario = withSecrets();
  scenario.units.push({ ...scenario.units[0], id: 'earlier', arrives: 2 });
  const { text } = await printed('pack', scenario, { pieces: [], sections: [] });
  expect(text.match(/\bT[23][,\d]*/g)).toEqual(['T2,3']);
});

test('the shared map is the same with and without the secrets', () => {
  const open = withSecrets();
  open.units.shift();
  open.offBoardFire = [];
  const [first, second] = [withSecrets(), open].map(
    (scenario) =>
      unwrap(
        printPicture(
          { kind: 'map', subject: { kind: 'scenario', scenario }, options: DEFAULT_OPTIONS },
          FONTS,
        ),
      ).svg,
  );
  expect(first === second).toBe(true);
});

test('a command with no units gets no pages, and the side keeps its briefing', async () => {
  const scenario = withSecrets();
  scenario.sides[0].commands = [{ id: 'spare', name: 'Spare', briefing: '' }];
  for (const unit of scenario.units) if (unit.side === 0) unit.command = null;
  const { pages, titles } = await printed('pack', scenario, { pieces: [], sections: [] });
  expect(titles.filter((title) => title.endsWith('Blue')).join()).toBe(
    'Briefing: Blue,Roster: Blue',
  );
  expect(pages.map(({ text }) => text).join()).not.toContain('Spare');
});

test('each command has its own briefing and roster page', async () => {
  const scenario = withSecrets();
  scenario.sides[0].commands = ['Left', 'Right'].map((name) => ({
    id: name,
    name,
    briefing: `Orders for ${name}.`,
  }));
  const army = scenario.units.filter(({ side }) => side === 0);
  army.forEach((unit, at) =>
    Object.assign(unit, { name: `Blue${at}x`, command: at === 0 ? 'Left' : 'Right' }),
  );
  const { pages, titles } = await printed('pack', scenario, { pieces: [], sections: [] });
  const texts = (title: string) =>
    pages.filter((_, at) => titles[at] === title).map(({ text }) => text);
  expect(texts('Briefing: Blue').map((text) => text.match(/heron|Orders for \w+/g))).toEqual([
    ['heron', 'Orders for Left'],
    ['heron', 'Orders for Right'],
  ]);
  expect(texts('Roster: Blue').map((text) => text.includes('Blue0x'))).toEqual([true, false]);
  expect(titles.filter((title) => title.endsWith('Blue')).join()).toBe(
    'Briefing: Blue,Roster: Blue,Briefing: Blue,Roster: Blue',
  );
});

test('printed two-sided, no sheet has two readers and nothing to cut out has a back', async () => {
  const { pages } = unwrap(await attempt('pack', withSecrets(), { twoSided: true }));
  for (let front = 0; front < pages.length; front += 2) {
    const cut = /Labels|pieces/.test(pages[front]);
    expect(cut ? ['Blank back'] : ['Blank back', pages[front]]).toContain(pages[front + 1]);
  }
});

test('the pack of an umpired battle leaves out fire planned on a place that no map has', async () => {
  const battle = openBattle(frozenText('battle-umpired-fire'));
  expect(battle.state.plots.map(({ square }) => square)).toContain('The Mill');
  const { text } = await printed('pack', { kind: 'battle', battle });
  expect(text).toContain('How to win');
  expect(text).not.toContain('Fire plan');
});
