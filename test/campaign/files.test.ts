import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { produce } from 'immer';
import { afterAll, describe, expect, test } from 'vitest';
import { makeCamp } from '#shared/campaign/camp';
import { checkCampaign } from '#shared/campaign/check';
import { checkCampaignDraft, type CampaignDraft } from '#shared/campaign/draft';
import * as edits from '#shared/campaign/edits';
import { campAfter } from '#shared/campaign/march';
import { campaignReportOf } from '#shared/campaign/report';
import { campaignArticle } from '#shared/present/report/web/campaignPage';
import { depthsOf } from '#shared/campaign/road';
import { makeDraft, parseDocument, parseDocumentOrDraft } from '#shared/files/document';
import { makeDraftRecord } from '#shared/files/journals';
import { makeSnapshot, recover } from '#shared/files/recovery';
import { SCENARIOS, shippedScenarios } from '#shared/files/shipped';
import type { Campaign } from '#shared/rules/schema/campaign';
import { describeProblem, unwrap, type Result } from '#shared/util/result';
import { fuzz, mutatedText } from '../fuzz/mutate';
import { sandtable, sandtableJson } from '../support/commandLine';
import { saveBattle } from '../support/documents';
import { DALES, changed, marchOut, wipedOut } from './campaigns';

const FILE = 'resources/campaigns/the-high-dales.sandtable';
const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
afterAll(() => rmSync(folder, { recursive: true }));

const faults = (checked: Result<unknown>): string[] =>
  checked.ok ? [] : checked.problems.map(describeProblem);

test('the shipped campaign passes every check', () => {
  const parsed = unwrap(parseDocument(readFileSync(FILE), ['campaign']));
  expect([parsed.document.campaign, parsed.warnings]).toEqual([DALES, []]);
});

test.each<[string, (campaign: Campaign) => unknown, RegExp]>([
  [
    'a link to no battle',
    (c) => (c.battles[0]!.next.won[0] = 'black-mier'),
    /^battle "Toll Bridge", next, win for side 1: There is no battle.*black-mire/,
  ],
  [
    'a road that never ends',
    (c) => (c.battles[3]!.next.drawn = 'toll-bridge'),
    /^battle "Abbey Ridge", next, drawn: .*back to "Toll Bridge", so it may never end/,
  ],
  [
    'a battle off the road',
    (c) => (c.battles[0]!.next.won[1] = 'black-mire'),
    /^battle "The Wagon Park": No road leads here/,
  ],
  [
    'a carried unit that a battle lacks',
    (c) => (c.battles[1]!.units[0]!.id = 'frist-foot'),
    /^battle "Black Mire", units: The campaign carries "1st Foot".*frist-foot/,
  ],
  [
    'one that changes type',
    (c) => (c.battles[1]!.units[0]!.type = 'cavalry'),
    /^battle "Black Mire", unit "1st Foot", type: .*line-infantry/,
  ],
  [
    'one that changes side',
    (c) => (c.battles[1]!.units[0]!.side = 1),
    /unit "1st Foot", side: .*Lowlanders/,
  ],
  [
    'one that is absent and there',
    (c) => c.battles[1]!.absent.push('battery'),
    /absent: "Field Battery" is listed as absent/,
  ],
  [
    'an absent stranger',
    (c) => c.battles[1]!.absent.push('navy'),
    /absent, item 1: There is no carried unit/,
  ],
  [
    'an id used twice',
    (c) => c.endings.push({ ...c.endings[0]!, id: 'salt-quay' }),
    /^ending "The dales submit", id: Another battle or ending/,
  ],
  ['no such procedure', (c) => (c.recovery = 'rest'), /^recovery: There is no .*"rest"/],
  [
    'a slip in a step',
    (c) => (c.procedures![0]!.steps[0]!.when = 'unit.wun'),
    /^procedure "Rest and honours", step 1.*wun/,
  ],
  [
    'a counter that is the campaign’s',
    (c) => c.counters!.push({ id: 'won', name: 'Won', of: 'unit', start: 0, notes: '' }),
    /^counter "Won", id: /,
  ],
  [
    'a slip in a scenario',
    (c) => (c.battles[2]!.units[0]!.at = 'Z20'),
    /^battle "The Wagon Park", unit "1st Foot", at: /,
  ],
  [
    'a slip in a scenario’s own rules',
    (c) =>
      (c.battles[2]!.modifiers = [{ ...c.modifiers![0]!, id: 'mud', label: 'Mud', pool: 'mire' }]),
    /^battle "The Wagon Park", modifier "Mud", pool: /,
  ],
  [
    'a slip in the rules, once',
    (c) => (c.ruleset.combat.melee = 'brawl'),
    /^ruleset, combat, melee: /,
  ],
])('a check names %s', (_, change, fault) => {
  expect(faults(checkCampaign(changed(change)))).toEqual([expect.stringMatching(fault)]);
});

test('a road back does not upset the order in which the battles are drawn', () => {
  const { battles } = changed((c) => (c.battles[5]!.next.drawn = 'toll-bridge'));
  expect([...depthsOf(battles).values()]).toEqual([0, 1, 1, 2, 3, 3]);
});

test('a draft with faults is saved, reopened and recovered', () => {
  const draft: CampaignDraft = {
    ...changed((c) => (c.battles[0]!.next.drawn = 'gone')),
    name: '',
    cadre: 'two',
  };
  const text = unwrap(makeDraft('campaign', draft));
  expect(unwrap(parseDocumentOrDraft(text))).toMatchObject({ kind: 'campaign', draft });
  const patches = [{ op: 'replace' as const, path: ['name'], value: 'Mine' }];
  const records = [makeDraftRecord(patches, { fileName: null, unsaved: true })];
  const generation = { snapshot: makeSnapshot('campaign', draft), records, writtenAt: 0 };
  expect(unwrap(recover('campaign', generation)).value).toEqual({ ...draft, name: 'Mine' });
});

test.each([
  ['campaign', (): string => JSON.stringify(JSON.parse(readFileSync(FILE, 'utf8')))],
  ['camp', (): string => saveBattle(campAfter(wipedOut(marchOut(makeCamp(DALES, [], 1)), 1), 2))],
])('a damaged %s is refused in words, or can be played on and reported', (_, text) =>
  fuzz(
    mutatedText([text()]),
    60,
    (damaged) => parseDocument(damaged, ['campaign', 'battle']),
    ({ document }) => {
      const camp =
        document.kind === 'battle' ? document.battle : makeCamp(document.campaign, [], 1);
      expect(campaignArticle(campaignReportOf(marchOut(camp).state))).toContain('The roll');
    },
  ),
);

describe('the editor leaves a campaign fit to play', () => {
  const edited = (
    recipe: (draft: CampaignDraft) => void,
    from: CampaignDraft = DALES,
  ): Campaign => {
    const checked = checkCampaignDraft(produce(from, (draft) => void recipe(draft)));
    expect(faults(checked)).toEqual([]);
    return unwrap(checked);
  };

  test.each(shippedScenarios())('when it starts from $id, and has it fought twice', (scenario) => {
    const start = edits.campaignFrom(scenario, DALES);
    const { battles } = edited(
      (draft) => edits.addBattle(draft, edits.fitToCampaign(start, scenario)),
      start,
    );
    expect(battles[0]!.next.drawn).toBe(`${scenario.id}-2`);
    expect(battles[1]!.absent).toEqual([]);
  });

  test('when a battle is added, and a carried unit is given a place in it', () => {
    const fitted = edits.fitToCampaign(DALES, SCENARIOS.find('mirror')!);
    const added = edited((draft) => edits.addBattle(draft, fitted));
    expect(added.battles[6]!.next).toEqual(DALES.battles[5]!.next);
    const { id, at } = added.battles[6]!.units.find(({ side }) => side === 0)!;
    const cast = edited((draft) => edits.assign(draft, draft.battles[6]!, 'dragoons', id), added);
    expect(cast.battles[6]!.units).toContainEqual(expect.objectContaining({ id: 'dragoons', at }));
  });

  test('when one unit takes another’s place', () => {
    const { battles } = edited((draft) =>
      edits.assign(draft, draft.battles[0]!, 'first-foot', 'second-foot'),
    );
    expect(battles[0]!.absent).toEqual(['second-foot']);
  });

  test('when a battle or an ending is removed', () => {
    expect(edited((draft) => edits.removeBattle(draft, 1)).battles[0]!.next.won[0]).toBe(
      'abbey-ridge',
    );
    expect(edited((draft) => edits.removeEnding(draft, 0)).battles[4]!.next.won[0]).toBe(
      'foothold',
    );
  });

  test('when a unit is carried, and then is not', () => {
    const herdsmen = DALES.battles[0]!.units.find(({ id }) => id === 'herdsmen')!;
    const more = edited((draft) => edits.carry(draft, herdsmen));
    expect(more.battles.some(({ absent }) => absent.includes('herdsmen'))).toBe(true);
    expect(edited((draft) => edits.stopCarrying(draft, 'herdsmen'), more)).toEqual(DALES);
  });
});

describe('the command line', () => {
  test('lists a campaign, plays it by id or file alike, and saves it', async () => {
    expect((await sandtableJson('list')).campaigns).toEqual([{ id: DALES.id, name: DALES.name }]);
    const saved = join(folder, 'end.sandtable');
    const options = ['--seed', '3', '--players', 'recruit,random'];
    const played = await sandtableJson('campaign', DALES.id, ...options, '--save', saved);
    expect(played.winner).toBe(0);
    expect(played.battles[0]).toMatchObject({
      scenario: 'toll-bridge',
      winner: expect.any(Number),
    });
    expect(await sandtableJson('campaign', FILE, ...options)).toEqual(played);
    expect(await sandtableJson('campaign', saved, ...options)).toEqual(played);
    expect((await sandtable('check', saved)).out).toContain('"The High Dales", after 4 battles');
    const report = await sandtableJson('print', 'campaign', saved, '-o', join(folder, 'end.pdf'));
    expect(report.pages).toContain('Campaign report');
  }, 60_000);

  test('names the file, the line and the cause of a slip', async () => {
    const path = join(folder, 'slip.sandtable');
    writeFileSync(
      path,
      readFileSync(FILE, 'utf8').replace(/"drawn": ?"black-mire"/, '"drawn": "bog"'),
    );
    for (const command of ['check', 'campaign']) {
      const { code, errors } = await sandtable(command, path);
      expect(code).toBe(1);
      expect(errors).toMatch(/slip\.sandtable.*line \d+.*no battle or ending with the id "bog"/);
    }
    expect((await sandtable('campaign', 'high-dales')).errors).toContain('the-high-dales');
  });
});
