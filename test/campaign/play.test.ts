import { describe, expect, test } from 'vitest';
import { act, canUndo, undo, type Battle } from '#shared/battle/history/history';
import { makeCamp, recoveryOdds, settleCamp } from '#shared/campaign/camp';
import {
  campAfter,
  campAfterWalkover,
  fortunesNow,
  nextScenario,
  progressOf,
  walkoverIn,
} from '#shared/campaign/march';
import { isOver, playCampaign, playStage } from '#shared/campaign/play';
import { campaignReportOf } from '#shared/campaign/report';
import { campaignArticle } from '#shared/present/report/web/campaignPage';
import { stopNow } from '#shared/campaign/road';
import { expected } from '#shared/combat/forecasts';
import { parseDocument } from '#shared/files/document';
import { makeBattleRecord } from '#shared/files/journals';
import { makeSnapshot, recover } from '#shared/files/recovery';
import type { Campaign } from '#shared/rules/schema/campaign';
import { describeProblem, unwrap } from '#shared/util/result';
import { expectLegible, printed } from '../print/printing';
import { openBattle, saveBattle } from '../support/documents';
import { DALES, changed, leftWith, marchOut, wipedOut, withNoLocals } from './campaigns';

const RECRUIT = { player: 'recruit', temperament: 'balanced' } as const;
const PLAYERS = [RECRUIT, RECRUIT] as const;

const reopened = (battle: Battle): Battle => openBattle(saveBattle(battle));
const stopOf = ({ state }: Battle): string => stopNow(progressOf(state)).id;

/** The Lowlanders have won the first battle, at a cost to two of its units. */
function secondCamp(campaign: Campaign = DALES, umpired = false): Battle {
  const battle = marchOut(makeCamp(campaign, [], 1), umpired);
  return campAfter(wipedOut(leftWith(battle, { 'first-foot': 2, dragoons: 0 }), 1), 2);
}

test('the road branches on who won, and on a draw', () => {
  const campaign = changed(({ battles }) => (battles[0]!.next.drawn = 'abbey-ridge'));
  const first = marchOut(makeCamp(campaign, [], 1));
  expect(stopOf(campAfter(wipedOut(first, 1), 2))).toBe('black-mire');
  expect(stopOf(campAfter(wipedOut(first, 0), 2))).toBe('the-wagon-park');
  campaign.battles[0]!.objectives = [];
  let idle = marchOut(makeCamp(structuredClone(campaign), [], 1));
  while (!idle.state.verdict) idle = unwrap(act(idle, { type: 'pass' }));
  expect(idle.state.verdict.winner).toBeNull();
  expect(stopOf(campAfter(idle, 2))).toBe('abbey-ridge');
});

describe('in camp', () => {
  test.each([false, true])('real dice decide what a unit takes on (umpired: %s)', (umpired) => {
    // The battery rolls for an honour, and the dragoons for their stragglers.
    const first = secondCamp(DALES, umpired);
    const camp = unwrap(
      act(first, { type: 'roll', dice: [1, 1] }, { given: [[1]], then: 'table' }),
    );
    expect(camp.state.owed).toMatchObject({ kind: 'dice', who: '1st Foot', count: 1 });
    const rolled = unwrap(
      act(camp, { type: 'roll', dice: [2] }, { given: [[6, 5]], then: 'table' }),
    );
    // The 2, and 2 for the win, give back 2 SP.
    const { units, counters } = marchOut(rolled).state;
    expect(units['first-foot']).toMatchObject({ sp: 4, startSp: 4 });
    expect(counters?.['honours unit first-foot']).toBe(1);
    expect(undo(rolled).state.units['first-foot']!.sp).toBe(2);
  });

  test('the odds are exact, and follow an edit to the procedure', () => {
    const regained = (campaign: Campaign): number => {
      const odds = recoveryOdds(secondCamp(campaign).opening, 'first-foot')!;
      expect(odds.margin).toBe(0);
      return expected(odds, ({ spRegained = 0 }) => spRegained);
    };
    expect(regained(DALES)).toBeCloseTo((1 + 2 + 2 + 2 + 3 + 3) / 6);
    const flat = changed(({ procedures }) => {
      procedures![0]!.steps = [{ do: 'apply', effect: 'Regain 1 SP' }];
    });
    expect(regained(flat)).toBeCloseTo(1);
  });

  test('markers that last and the campaign’s counters go forward, and die with a unit', () => {
    const campaign = changed((one) => {
      one.modifiers = [];
      one.markers = [
        {
          ...one.ruleset.markers[0]!,
          id: 'seasoned',
          name: 'Seasoned',
          symbol: 'S',
          clears: 'never',
        },
      ];
      one.counters = [
        { id: 'laurels', name: 'Laurels', of: 'unit', start: 0, notes: '' },
        { id: 'supplies', name: 'Supplies', of: 'side', start: 0, notes: '' },
      ];
      const effect = 'Seasoned, Disordered, Laurels +1, Supplies +1';
      one.procedures![0]!.steps = [{ do: 'apply', effect, when: 'unit.won and not unit.reformed' }];
    });
    const second = marchOut(secondCamp(campaign));
    expect(second.state.units['first-foot']!.markers).toEqual(['seasoned']);
    expect(second.state.units.dragoons).toMatchObject({ sp: DALES.cadre, markers: [] });
    expect(second.state.counters).toMatchObject({
      'laurels unit battery': 1,
      'supplies side 0': 4,
    });
    const third = fortunesNow(campAfter(wipedOut(second, 0), 3).state);
    expect(third.units.battery).toEqual({ sp: DALES.cadre, markers: [] });
    expect(third.counters['laurels unit battery']).toBeUndefined();
    expect(third.counters['supplies side 0']).toBe(4);
  });

  test('one side recovers although the procedure has destroyed all of the other', () => {
    const campaign = changed(({ procedures }) => {
      procedures![0]!.steps = [
        { do: 'apply', effect: '9 SP', when: 'unit.won' },
        { do: 'apply', effect: 'Regain 1 SP', when: 'not unit.won' },
      ];
    });
    const { units } = fortunesNow(settleCamp(secondCamp(campaign)).state);
    expect([units.battery!.sp, units['fell-clan']!.sp]).toEqual([0, DALES.cadre + 1]);
  });
});

test('honours are a die more in battle, and stay when the rules are changed', () => {
  const camp = unwrap(act(secondCamp(), { type: 'roll', dice: [6, 6] }, { then: 'table' }));
  const battle = unwrap(act(marchOut(camp, true), { type: 'changeRules', ruleset: DALES.ruleset }));
  const attacker = battle.state.acting === 0 ? unwrap(act(battle, { type: 'pass' })) : battle;
  const order = { unit: 'fell-clan', deed: { kind: 'melee', target: 'battery' } } as const;
  const fought = unwrap(act(attacker, { type: 'order', order }));
  expect(JSON.stringify(fought.log.at(-1))).toContain('"label":"Seasoned","amount":1');
});

describe('a side that has been wiped out', () => {
  test('forms again, and fights the next battle', () => {
    const next = marchOut(secondCamp(withNoLocals()));
    const army = Object.values(next.state.units).filter(({ side }) => side === 1);
    expect(army.map(({ sp }) => sp > DALES.cadre)).toEqual([true, true, true, true, true]);
    expect(next.state.verdict).toBeNull();
  });

  test('loses the rest without a fight, if its units are gone for good', () => {
    const camp = settleCamp(secondCamp(withNoLocals((one) => (one.cadre = 0))));
    expect(nextScenario(camp.state).units.map(({ id }) => id)).not.toContain('dragoons');
    expect(walkoverIn(camp.state)?.winner).toBe(0);
    const end = playCampaign(reopened(campAfterWalkover(camp.state, 3)), PLAYERS, 1);
    expect(progressOf(end.state).fought.map(({ turns }) => turns)).toEqual([1, 0, 0, 0]);
    expect(stopOf(reopened(end))).toBe('annexed');
    expect(campaignArticle(campaignReportOf(end.state))).toContain('Dalesfolk had nobody left');
  });
});

test('a seed repeats, though the campaign is saved and reopened at every stage', () => {
  const straight = playCampaign(makeCamp(DALES, [], 7), PLAYERS, 7);
  let stage = makeCamp(DALES, [], 7);
  while (!isOver(stage)) stage = reopened(playStage(stage, PLAYERS, 7));
  const { fought } = progressOf(straight.state);
  expect(progressOf(stage.state).fought).toEqual(fought);
  expect(fought).toHaveLength(4);
  for (const { inflicted, losses } of fought) {
    const total = Object.values(inflicted).reduce((a, b) => a + b, 0);
    expect(total).toBeGreaterThan(0);
    expect(total).toBeLessThanOrEqual(losses[0].lost + losses[1].lost);
  }
  const other = playStage(playStage(makeCamp(DALES, [], 8), PLAYERS, 8), PLAYERS, 8);
  expect(progressOf(other.state).fought[0]).not.toEqual(fought[0]);
}, 60_000);

describe('a save', () => {
  test('made in the middle of a battle can be undone, and leads on', () => {
    const start = marchOut(secondCamp());
    const opened = reopened(unwrap(act(start, { type: 'pass' })));
    expect(undo(opened).state).toEqual(start.state);
    expect(canUndo(undo(opened))).toBe(false);
    expect(stopOf(campAfter(wipedOut(opened, 0), 3))).toBe('abbey-ridge');
  });

  test('made between two rolls in camp goes on from there, as does an autosave', () => {
    const camp = secondCamp();
    const rolled = unwrap(act(camp, { type: 'roll', dice: [6, 6] }, { then: 'table' }));
    const records = [makeBattleRecord(camp, rolled, { fileName: null, unsaved: true })];
    const generation = { snapshot: makeSnapshot('battle', camp), records, writtenAt: 0 };
    for (const back of [reopened(rolled), unwrap(recover('battle', generation)).value])
      expect(settleCamp(back).state).toEqual(settleCamp(rolled).state);
  });

  test('whose record strays from the road is refused', () => {
    const text = saveBattle(secondCamp()).replace('"battle":"toll-bridge"', '"battle":"salt-quay"');
    const parsed = parseDocument(text);
    expect(parsed.ok || describeProblem(parsed.problems[0]!)).toMatch(
      /campaign, fought.*Toll Bridge/,
    );
  });
});

test('the report tells each battle, and keeps names as text', () => {
  const campaign = changed(({ units }) => (units[0]!.name = '<img src=x>'));
  const article = campaignArticle(campaignReportOf(settleCamp(secondCamp(campaign)).state));
  expect(article).toContain('Toll Bridge');
  expect(article).toContain('The road has come to Black Mire');
  expect(article).toContain('&#60;img src=x&#62;</th><td>−4 SP</td><td>+');
  expect(article).not.toContain('<img');
});

test('the report prints, with a key to each map and a word on a battle that was not fought', async () => {
  const camp = settleCamp(secondCamp(withNoLocals((one) => (one.cadre = 0))));
  const report = campaignReportOf(campAfterWalkover(camp.state, 3).state);
  const { text, pages } = await printed('campaign', { kind: 'campaign', report });
  expect(text).toMatch(/Under way.*The roll.*1st Foot .*Won 2 of 2 battles/);
  expect(text).toMatch(/1\. Toll Bridge · 1 turn.* 1 1st Foot −4 SP \+\d SP/);
  expect(text).toMatch(/2\. Black Mire · Not fought.*Dalesfolk had nobody left/);
  expectLegible(pages);
});
