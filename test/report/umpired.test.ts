import { expect, test } from 'vitest';
import { emptyTable } from '#shared/battle/engine/setUp';
import { type Battle, act, startUmpiring } from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import type { Action } from '#shared/battle/state/actions';
import { stopsOf } from '#shared/present/report/episodes';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import { checkScenario } from '#shared/rules/validate/scenario';
import { assertDefined, unwrap } from '#shared/util/result';
import { showOf } from '../../src-renderer/player/show';
import { expectLegible, printed } from '../print/printing';
import { standardRules } from '../support/shipped';
import { rollsOf } from '../support/skirmish';
import { attackOrder, planOrder } from '../support/stated';
import { BLOW, HIT, MISS, duel, oneDieRules } from './duel';

type Step = Action | [Action, dice: string];

function played(start: Battle, ...steps: Step[]): Battle {
  return steps.reduce((battle, step) => {
    const [action, dice] = Array.isArray(step) ? step : [step, ''];
    return unwrap(act(battle, action, { given: rollsOf(dice), then: 'table' }));
  }, start);
}

const ruleset = standardRules();
oneDieRules(ruleset);
const bare = startUmpiring(emptyTable(ruleset), 1);

const unit = (id: string, type: string, side: number, at: string, command: string | null) => ({
  ...{ id, name: id[0].toUpperCase() + id.slice(1), type, side, at, command },
  facing: 'north',
});
const armies = startUmpiring(
  unwrap(
    checkScenario({
      ...emptyTable(ruleset),
      turnLimit: 6,
      sides: [
        { name: 'Blue', edge: 'south', commands: [{ id: 'left', name: 'Left wing' }] },
        { name: 'Red', edge: 'north' },
      ],
      units: [
        unit('guards', 'line-infantry', 0, 'A8', 'left'),
        unit('mortars', 'howitzers', 0, 'B8', null),
        unit('militia', 'line-infantry', 1, 'A1', null),
      ],
    }),
  ),
  1,
);

const volley: Action = attackOrder('shoot', { unit: 'guards' }, { unit: 'militia' });

test('an umpired battle is shown as rosters by command, with the last dice', () => {
  const show = showOf(played(armies, [volley, HIT]), [], 'board');
  expect(show.board).toBeNull();
  expect(show.rosters).toMatchObject([
    {
      commands: [{ heading: 'Left wing', units: [{ name: 'Guards' }] }, { heading: 'No command' }],
    },
    { commands: [{ units: [{ name: 'Militia', sp: 4 }] }] },
  ]);
  expect(show.rolls).toMatchObject([
    { who: 'Guards', handfuls: [{ dice: [{ face: 6 }] }, { dice: [{ face: 1 }] }], result: '2 SP' },
  ]);
});

test('where an umpire plans fire is kept from the room until it lands', () => {
  const plan: Action = planOrder('mortars', 'the mill');
  const sent = (battle: Battle) => JSON.stringify(showOf(battle, [], 'rosters'));
  const planned = played(armies, plan, { type: 'pass' });
  expect(sent(planned)).toContain('planned fire in secret');
  expect(sent(planned) + reportPage(reportOf(planned))).not.toContain('mill');
  expect(sent(played(planned, [{ type: 'pass' }, '6']))).toContain('mill');
});

test('its report has rosters for maps and the host’s notes, and a picked result is no luck', async () => {
  const battle = played(
    armies,
    [volley, HIT],
    volley,
    { type: 'pick', picks: [2] },
    { type: 'note', text: 'It began to rain.' },
  );
  const report = reportOf(battle);
  expect(report.chapters[0].paragraphs).toEqual([
    'Militia, under fire from Guards, lost 4 SP.',
    'Note: It began to rain.',
  ]);
  expect(report.armies[0].luck.inflicted).toEqual({ actual: 2, expected: expect.closeTo(BLOW, 3) });
  expect(reportPage(report)).not.toContain('<figure');
  const { text, pages } = await printed('report', { kind: 'battle', battle });
  expect(text).toMatch(/Turn 1 .*Left wing Guards 6 of 6/);
  expectLegible(pages);
});

test('a roll that the host took again is in neither the replay nor the report', () => {
  const game = duel().order('Guards', { shoot: 'Militia' }, HIT);
  const { entry } = assertDefined(lastTake(game.battle), 'a combat');
  const battle = played(game.battle, [{ type: 'retake', entry, blow: null }, MISS]);
  expect(stopsOf(battle).map(({ cursor }) => cursor)).toEqual([1, 3]);
  const { chapters, armies } = reportOf(battle);
  expect(chapters[0].paragraphs).toEqual(['Nothing came of 1 attack.']);
  expect(armies[0].luck.inflicted).toEqual({ actual: 0, expected: expect.closeTo(BLOW, 3) });
});

test('bare numbers have dice to show and a story, but no turn limit or losses', async () => {
  const attack = attackOrder('shoot', { unit: null, value: 1 }, { unit: null, morale: 1 });
  const battle = played(bare, [attack, HIT]);
  expect(showOf(battle, [], 'board')).toMatchObject({
    heading: { when: 'Turn 1' },
    rolls: [{ result: '2 SP' }],
  });
  const { text } = await printed('report', { kind: 'battle', battle });
  expect(text).toMatch(/shot at .*: 2 SP/);
  expect(text).not.toContain('Losses');
});

test('in a phase the room sees who has yet to declare, and a note ends in a full stop', () => {
  const battle = played(
    startUmpiring(emptyTable(standardRules()), 1),
    { type: 'addUnit', name: 'Ana', side: 0, unitType: 'spearmen', initiative: 5 },
    { type: 'addUnit', name: 'Ogre', side: 1, unitType: 'spearmen', initiative: 1 },
    { type: 'restartTurn', sequence: { kind: 'phased', chart: 'six' } },
    { type: 'note', text: 'Tea' },
    { type: 'endPhase' },
  );
  const { rosters, lines } = showOf(battle, [], 'rosters');
  expect(rosters.map(({ commands }) => commands[0]?.units[0]?.called)).toEqual([true, false]);
  expect(lines.at(-1)).toMatchObject({ subject: 'Note:', text: 'Tea' });
  expect(reportPage(reportOf(battle))).toContain('Note: Tea.');
});
