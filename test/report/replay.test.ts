import { expect, test } from 'vitest';
import { redo, seek, undo } from '#shared/battle/history/history';
import { branch } from '#shared/battle/history/rematch';
import { makeDocument, parseDocument } from '#shared/files/document';
import { BEST_PLAYER } from '#shared/opponent/players';
import { replayGame } from '#shared/playtest/playtest';
import { asFought, stopsOf } from '#shared/present/report/episodes';
import { reportOf } from '#shared/present/report/report';
import { assertDefined, unwrap } from '#shared/util/result';
import { stagesOf } from '../support/battles';
import { scenarioNamed } from '../support/shipped';
import { comeback } from './duel';

const typed = assertDefined(
  stagesOf('river-crossing', 3, 120).findLast(({ state }) => !state.owed),
  'a battle',
);

test('a replay stops after whole actions, however many rolls were typed for them', () => {
  const stops = stopsOf(typed);
  expect(stops.length).toBeLessThan(typed.cursor);
  expect(stops.flatMap(({ events }) => events)).toEqual(typed.log.flatMap(({ events }) => events));
  for (const { cursor, turn } of stops) {
    expect(seek(typed, cursor).state).toMatchObject({ owed: null, turn });
  }
});

test('a playtest’s battle is told whole from its start, but what a person undid is not', () => {
  const recruit = { ...BEST_PLAYER, player: 'recruit' } as const;
  const subject = { scenario: scenarioNamed('first-clash') };
  const whole = replayGame({ subject, players: [recruit, recruit], games: 1, seed: 1 }, 1);
  expect(asFought(seek(whole, 1))).toEqual(whole);

  const undone = undo(comeback().battle);
  expect(asFought(undone)).toBe(undone);
});

test('the turns of a report add up to each army’s losses', () => {
  const { chapters, armies } = reportOf(typed);
  for (const { name, lostSp } of armies) {
    const costs = chapters.map(({ cost }) =>
      Number(new RegExp(`${name} lost (\\d+)`).exec(cost)?.[1] ?? 0),
    );
    expect(costs.reduce((a, b) => a + b)).toBe(lostSp);
  }
  expect(armies.some(({ lostSp }) => lostSp > 0)).toBe(true);
});

test.each([1, 5])(
  'a branch at entry %i keeps the past, drops the future and has new dice',
  (cursor) => {
    const { battle } = comeback();
    const { state: then } = seek(battle, cursor);
    const branched = branch(battle, cursor, 99);
    expect(branched.log).toHaveLength(cursor);
    expect(branched.state.generator).not.toEqual(then.generator);
    expect({ ...branched.state, generator: then.generator }).toEqual(then);
    expect(redo(undo(branched)).state).toEqual(branched.state);
    expect(seek(branched, 0).state).toEqual(seek(battle, 0).state);

    const text = unwrap(makeDocument({ kind: 'battle', battle: branched }));
    const { document } = unwrap(parseDocument(new TextEncoder().encode(text)));
    expect(document).toEqual({ kind: 'battle', battle: branched });
  },
);
