import { describeBlow } from '#shared/battle/fighting/fight';
import { lastTake } from '#shared/battle/history/retake';
import type { Action } from '#shared/battle/state/actions';
import { narrate } from '#shared/present/narration/narrate';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId } from '#shared/util/lists';
import { assertDefined } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { blowNames } from '../../src-renderer/play/overrule/takenBack';
import { everyTable, facingOff } from '../support/layouts';
import { byOneRoll } from '../support/parties';
import { oddsOnSquares, scenarioNamed } from '../support/shipped';
import type { Skirmish } from '../support/skirmish';
import { pinnedScenario } from '../pinned/pairings';
import { Hosted } from './umpiring';

/** What the log says of the last action. */
function told({ state, battle }: Skirmish): string[] {
  const lines = narrate(state, battle.log.at(-1)?.events ?? []);
  return lines.map(({ subject, text }) => `${subject} ${text}`.trim());
}

describe('a result is told once', () => {
  const shot = (red: string, dice: string): string[] =>
    told(facingOff('archers D3', red).order('a', { shoot: 'b' }, dice));

  test('by what befell each unit', () => {
    const game = facingOff('spearmen D5', 'spearmen D4').order('a', { melee: 'b' }, '666 - 66 -');
    expect(told(game)).toEqual([
      'a attacked b.',
      'b struck back at a.',
      'b lost 1 SP and retired to D3.',
      'a lost 1 SP.',
    ]);
  });

  test('or with the blow, if nothing came of it', () => {
    expect(shot('spearmen D1', '1 -')).toEqual(['a shot at b, to no effect.']);
    expect(shot('spearmen D1 disordered', '66 -')).toEqual(['a shot at b, to no further effect.']);
  });

  test('and a blocked fall-back is told apart from the loss before it', () => {
    const rules = everyTable([
      {
        target: 6,
        effects: [
          { kind: 'loss', sp: 1 },
          { kind: 'retire', squares: 2 },
        ],
      },
    ]);
    const game = facingOff('archers D4', 'spearmen D2 disordered', { rules });
    expect(told(game.order('a', { shoot: 'b' }, '6 -')).at(-1)).toBe(
      'b lost 1 SP, retired to D1, could go no further and lost 1 more SP.',
    );
  });

  test('as is a rally', () => {
    const game = facingOff('spearmen D8 disordered', 'spearmen D1');
    expect(told(game.order('a', { rally: true }, '6'))).toEqual(['a rallied.']);
  });

  test('but a look-up cell that only the players can act on is quoted', () => {
    const reading = (cell: string): string[] => {
      const rules = (ruleset: Ruleset): void => {
        Object.assign(ruleset, oddsOnSquares());
        const table = byId(ruleset.tables, 'assault');
        if (table.mechanic === 'lookup') for (const { cells } of table.rows) cells.fill(cell);
      };
      const game = facingOff('spearmen D5', 'spearmen D4', { rules });
      return told(game.order('a', { melee: 'b' }, '34'));
    };
    expect(reading('AR')).toEqual(['a attacked b.', 'a retired to D6.']);
    expect(reading('–')).toEqual(['a attacked b, to no effect.']);
    expect(reading('Colours taken')).toEqual(['a attacked b: Colours taken.']);
  });
});

test('a party’s members are named, and a lone monster only once', () => {
  const game = facingOff('party D5', 'owlbear D4', { rules: byOneRoll });
  expect(told(game.order('a', { melee: 'b' }, '1 1'))).toEqual([
    'a attacked b, with a spell from Wizard (1 magic die).',
    'b struck back at a.',
    'b lost 5 HP.',
    'a lost 2 HP (Fighter wounded).',
  ]);
  const heal = (unit: string, member: string): Action => ({ type: 'heal', unit, member, hp: 1 });
  expect(told(game.take(heal('b', 'owlbear')))).toEqual(['b regained 1 HP.']);
  expect(told(game.take(heal('a', 'fighter')))).toEqual(['Fighter (a) regained 1 HP.']);
});

test('off-board fire does not fire', () => {
  const offBoardFire = [{ side: 0, turn: 2, square: 'D3', dice: 4 } as const];
  const game = facingOff('spearmen A8', 'spearmen D4', { scenario: { offBoardFire } });
  expect(told(game.nextTurn('1 1 6 -')).slice(1, 4)).toEqual([
    'Off-board fire was aimed at D3 and hit D4.',
    'Off-board fire fell on b.',
    'b became Disordered.',
  ]);
});

test('nor does it with no board, where the host may call it off', () => {
  const game = Hosted.umpiring(pinnedScenario('zero-hour'));
  while (game.state.owed) {
    game.take(
      game.state.owed.choices ? { type: 'answer', choice: 1 } : { type: 'roll', dice: [6] },
    );
  }
  game.take({ type: 'cancelPlot', index: 0 });
  expect(game.story).toContain('Off-board fire aimed at D4: on target.');
  expect(game.reopen().story.at(-1)).toBe('Off-board fire on F4 for turn 2 was called off.');
});

test('two salvos are told apart by their targets, as they are rolled and when one is changed', () => {
  const game = Hosted.umpiring(pinnedScenario('zero-hour'));
  const targets = ['West Post', 'East Post'];
  const both = targets.map((name) => `Off-board fire against ${name}`);
  const rolledFor = new Set<string | null>();
  while (game.state.owed) {
    const { choices, blow, count } = game.state.owed;
    if (blow) rolledFor.add(describeBlow(game.state, game.state.owed));
    const under = choices?.includes('Nobody') ? choices.indexOf(targets.shift() ?? '') : 0;
    const dice = Array<number>(count).fill(6);
    game.take(choices ? { type: 'answer', choice: under + 1 } : { type: 'roll', dice });
  }
  expect([...rolledFor]).toEqual(both);
  expect(blowNames(game.state, assertDefined(lastTake(game.battle), 'a combat'))).toEqual(both);
});

test('with no board, a reinforcement comes on at no square', () => {
  const game = Hosted.umpiring(scenarioNamed('barrow'));
  while (game.state.turn < 6) game.take({ type: 'pass' });
  expect(game.story).toContain('Bandits came on.');
});
