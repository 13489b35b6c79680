import { refusePartners } from '#shared/battle/engine/combining';
import { describePenalty } from '#shared/battle/fighting/blocked';
import { foreseeAttack } from '#shared/battle/foresight/foreseen';
import { startUmpiring } from '#shared/battle/history/history';
import { rematch } from '#shared/battle/history/rematch';
import { viewFor } from '#shared/battle/view';
import { poolValue } from '#shared/combat/pool';
import { gridOf } from '#shared/grid/grid';
import { reportOf } from '#shared/present/report/report';
import { rostersOf } from '#shared/present/rosters';
import { describeWinning } from '#shared/present/winning';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { rulesWithSequence } from '#shared/rules/schema/sequence';
import { LIMITS } from '#shared/util/limits';
import { describe, expect, test } from 'vitest';
import { boardChoices } from '../../src-renderer/battle/choices';
import { battleKeys } from '../../src-renderer/battle/keyList';
import { prompt } from '../../src-renderer/battle/prompt';
import { blowsOfRound } from '../../src-renderer/battle/rounds.svelte';
import { headingOf } from '../../src-renderer/play/heading';
import { describeOccasion } from '../../src-renderer/play/tray/soFar';
import { showOf } from '../../src-renderer/player/show';
import { UmpireDesk } from '../../src-renderer/umpire/desk.svelte';
import { partnerOptions, optionsFor } from '../../src-renderer/umpire/options';
import { describeWayBack } from '../../src-renderer/umpire/wayBack';
import { foughtBy, procedureOf } from '../procedures/rules';
import { openGame } from '../support/battleScreen';
import { scenarioNamed } from '../support/shipped';
import { Skirmish, orderOf, type Layout } from '../support/skirmish';
import { moving } from './tableTops';
import { Hosted } from './umpiring';

type Change = (ruleset: Ruleset) => void;

const FAR = { far: 'pikemen A1', further: 'pikemen H1' };
const HEXES = { grid: 'hexColumns' } as const;
const LEAVING = [
  { name: 'Blue', edge: 'south', exit: { edges: ['north'], points: 3 } },
  { name: 'Red', edge: 'north' },
];
const all =
  (...changes: Change[]): Change =>
  (ruleset) =>
    changes.forEach((change) => change(ruleset));
const always = (effect: string) =>
  foughtBy('test', { procedures: [procedureOf([{ do: 'apply', effect }])] });

/** The Battle screen on a layout. Outside a browser nothing derived is kept up, so each look is a fresh visit. */
function screen(layout: Layout) {
  const said: string[] = [];
  const opened = openGame(new Skirmish(layout).battle, (text) => said.push(text));
  const { game, commander } = opened;
  const marks = () => boardChoices(game.battle.state, commander());
  const status = (square?: string) => {
    const pointing = commander();
    if (square) pointing.point(square);
    return prompt(viewFor('host', game.battle.state), pointing, marks(), false);
  };
  const story = () => new Hosted(game.battle).story.slice(2);
  return { ...opened, said, marks, status, story, last: () => game.battle.log.at(-1)?.action };
}

describe('moving', () => {
  test('the standard rules on squares add no mark, word or key', () => {
    const { game, click, marks, status } = screen({
      blue: { us: 'field-guns D5' },
      red: { them: 'pikemen D3' },
    });
    click('D5');
    expect(marks()).toMatchObject({ farMoves: [], entries: [], enemyZones: [], labels: new Map() });
    expect(status('D4')).toBe('Pick a square to move to, or a target.');
    expect(battleKeys(game.battle.state)).toEqual(battleKeys());
  });

  test('costs, zones and a lost attack are shown before the move', () => {
    const { click, marks, status } = screen({
      ...{
        board: HEXES,
        blue: { us: 'line-infantry D6' },
        red: { them: 'pikemen D3' },
        terrain: { hill: 'C6' },
      },
      rules: all(
        moving({ zone: 'allRound', zoneEffect: 'locks', attackLimits: { shoot: 1 } }),
        (ruleset) => {
          ruleset.terrain.find(({ id }) => id === 'hill').cost = 2;
        },
      ),
    });
    click('D6');
    const { labels, enemyZones, farMoves } = marks();
    expect([labels.get('C6'), labels.get('D5')]).toEqual(['2', '1']);
    expect(enemyZones.toSorted()).toEqual(['C3', 'C4', 'D2', 'D4', 'E3', 'E4']);
    expect([farMoves.includes('D4'), farMoves.includes('D5')]).toEqual([true, false]);
    expect(status()).toMatch(/^Pick a hex to move to/);
    expect(status('D4')).toBe(
      'Moving to D4 costs 2. An enemy’s zone locks it in there. It cannot shoot after moving so far.',
    );
  });

  test.each([
    ['locks', 'Locked in an enemy’s zone of control: it cannot move.'],
    ['stops', 'Stuck in: fight, or withdraw one hex.'],
  ])('a unit in a zone that %s is told why it is held', (zoneEffect, reason) => {
    const { click, status } = screen({
      ...{ board: HEXES, blue: { us: 'spearmen D4' }, red: { them: 'pikemen D3' } },
      rules: moving({ zoneEffect }),
    });
    click('D4');
    expect(status()).toBe(reason);
  });

  test('refusals speak of hexes, and of being locked', () => {
    const game = new Skirmish({
      ...{
        board: HEXES,
        blue: { us: 'spearmen D4', gun: 'howitzers H8' },
        red: { them: 'pikemen D3' },
      },
      rules: moving({ zoneEffect: 'locks' }),
    });
    expect(game.why('us', { to: 'D5' })).toContain('locked in an enemy’s zone of control');
    expect(game.why('gun', { plan: 'Z9' })).toContain('That hex is off the board');
  });

  test('with no facing, none is asked for or given', () => {
    const { game, click, commander, marks, status, last } = screen({
      ...{ blue: { us: 'spearmen D6' }, red: { them: 'pikemen E5' } },
      rules: moving({ facing: false }),
    });
    click('D6', 'D5');
    commander().face('east');
    expect([marks().turnAt, game.shownMove]).toEqual([undefined, { unit: 'us', to: 'D5' }]);
    expect(status() + JSON.stringify(battleKeys(game.battle.state))).not.toMatch(/facing|Face/);
    click('E5');
    expect(last().order).toEqual({ unit: 'us', to: 'D5', deed: { kind: 'melee', target: 'them' } });
  });

  test('a unit leaves from a marked edge, and every account says so', () => {
    const { game, click, commander, said, status, story } = screen({
      ...{
        blue: { us: 'spearmen D2', rest: 'spearmen D8' },
        red: FAR,
        scenario: { sides: LEAVING },
      },
    });
    click('D2');
    commander().choose('leave');
    expect(said).toEqual(['It is not on an edge that it may leave by.']);
    click('D1');
    expect(status()).toContain('X leaves the board.');
    commander().choose('leave');
    expect(story()).toEqual(['us moved to D1 and marched off the board.']);
    const [blue] = rostersOf(viewFor('public', game.battle.state));
    expect(blue.commands[0].units[0]).toMatchObject({ condition: 'Marched off', acted: false });
    const { score, armies, chapters } = reportOf(game.battle);
    expect(chapters[0].traces.at(-1)).toEqual({
      kind: 'exit',
      side: 0,
      squares: ['D1'],
      edge: 'north',
    });
    expect(describeWinning(game.battle.state)).toMatch(
      /Blue may leave by the north edge, for 3 points a unit\. After turn \d+, objective points decide/,
    );
    expect(score).toBe('Objective points: Blue 3, Red 0.');
    expect(armies[0].commands[0].units[0].condition).toBe('Marched off on turn 1');
    expect(rematch(game.battle, 2).state.units.us).toEqual(game.battle.opening.units.us);
  });
});

describe('stacks', () => {
  const STACKED: Layout = {
    blue: { a: 'spearmen D4', b: 'spearmen D5', chief: 'general D5' },
    red: { x: 'pikemen D3', y: 'pikemen D3', boss: 'general D3' },
    rules: all(always('1 SP'), moving({ stack: 2, joins: 'commander' })),
  };

  test('a click on a friend selects it, and the button or a drag moves in', () => {
    const { game, click, commander, marks, status, story } = screen(STACKED);
    click('D5');
    expect(marks().entries).toEqual(['D4']);
    expect(status('D4')).toBe('Click to select. To move in with a, click + or press G.');
    click('D4');
    expect(game.making.draft).toEqual({ unit: 'a' });
    commander().pick('D5', 'chief');
    commander().gesture({ type: 'drop', base: 'chief', square: 'D4' });
    expect(game.shownMove).toEqual({ unit: 'chief', to: 'D4' });
    game.undo();
    commander().pick('D5', 'b');
    commander().gesture({ type: 'enter', square: 'D4' });
    commander().pick('D4', 'a');
    expect(story()).toEqual(['b moved to D4 with chief.']);
  });

  test.each([
    ['y', 'y'],
    ['boss', 'x'],
  ])('a click on %s attacks %s', (base, target) => {
    const { click, commander, last } = screen(STACKED);
    click('D4');
    commander().pick('D3', base);
    expect(last().order.deed.target).toBe(target);
  });

  test('the status line says which enemy of a stack is aimed at', () => {
    const { click, status } = screen(STACKED);
    click('D4');
    expect(status('D3')).toMatch(/^Aiming at x\. Click to/);
  });

  test('a commander that has joined a unit adds nothing to its zone', () => {
    const { click, marks } = screen({
      blue: { us: 'spearmen A8' },
      red: { x: 'pikemen D3', y: 'pikemen D3 west', boss: 'general D3 east' },
      rules: moving({ stack: 2, joins: 'commander', zoneEffect: 'locks' }),
    });
    click('A8');
    expect(marks().enemyZones).toEqual(['C3', 'D4']);
  });

  test('a rematch keeps stacks and starting strengths, and the markers that the rules still have', () => {
    const unit = (id: string, side: number, at: string, more = {}) => ({
      id,
      name: id,
      type: 'spearmen',
      side,
      at,
      facing: 'north',
      ...more,
    });
    const units = [
      unit('a', 0, 'D5', { sp: 2, markers: ['disordered', 'weary'] }),
      unit('b', 0, 'D5'),
      unit('x', 1, 'D1'),
    ];
    const game = new Skirmish({
      ...{ blue: {}, red: {}, scenario: { units } },
      rules: all(moving({ stack: 2 }), ({ markers }) =>
        markers.push({ ...markers[0], id: 'weary', name: 'Weary' }),
      ),
    });
    const { ruleset } = game.state;
    game.take({ type: 'amend', unit: 'a', changes: { sp: 1, markers: [] } });
    game.take({
      type: 'changeRules',
      ruleset: { ...ruleset, markers: ruleset.markers.slice(0, -1) },
    });
    expect(rematch(game.battle, 2).opening.units).toMatchObject({
      a: { at: 'D5', sp: 2, startSp: 2, markers: ['disordered'] },
      b: { at: 'D5' },
    });
  });
});

describe('a combined attack', () => {
  const THREE: Layout = {
    blue: { a: 'spearmen D5', b: 'spearmen C4', c: 'spearmen E3', idle: 'spearmen H8' },
    red: { them: 'pikemen D3', ...FAR },
    rules: all(
      always('Retire'),
      moving({ combine: ['melee'], fallBack: 'chosen', advanceByChoice: true }, { advance: true }),
    ),
  };
  function gathered(layout = THREE) {
    const opened = screen(layout);
    opened.click('C4', 'C3', 'C3', 'D5', 'D4', 'D3');
    return opened;
  }

  test('each friend that is added raises the attack, and one that cannot says why', () => {
    const { game, click, commander, marks, said } = gathered();
    const value = () =>
      poolValue(
        foreseeAttack(game.battle.state, commander().intent.order).blows[0].strike.striker.pool,
      );
    const alone = value();
    click('C3');
    expect(marks().badges).toEqual([
      { base: 'b', badge: 'joins' },
      { base: 'c', badge: 'canJoin' },
    ]);
    const withOne = value();
    commander().togglePartner();
    expect([withOne > alone, value() > withOne]).toEqual([true, true]);
    commander().togglePartner();
    expect(value()).toBe(alone);
    click('H8');
    expect(said).toEqual(['idle cannot join. The target is not directly ahead.']);
  });

  test('Undo drops the target, then the move on show, and ending the turn drops neither', () => {
    const { game, commander, marks, said, at } = gathered();
    commander().pass();
    expect([said.length, game.battle.state.acting]).toEqual([1, 0]);
    game.undo();
    expect([commander().gathering, game.shownMove]).toEqual([null, { unit: 'a', to: 'D4' }]);
    game.undo();
    expect([game.shownMove, at('b')]).toEqual([null, 'C3']);
    expect(marks().badges).toEqual([{ base: 'b', badge: 'waits' }]);
  });

  test('the engine refuses more partners than a file can hold', () => {
    const crowd = gridOf({ columns: 12, rows: 12 }).all.slice(1, LIMITS.partners + 3);
    const blue = Object.fromEntries(crowd.map((at, index) => [`u${index}`, `howitzers ${at}`]));
    const { state } = new Skirmish({
      ...{ board: { columns: 12, rows: 12 }, blue, red: { them: 'pikemen A1' } },
      rules: moving({ combine: ['bombard'] }),
    });
    const [unit, ...others] = Object.keys(blue);
    const order = { unit, deed: { kind: 'bombard', target: 'them' }, with: others };
    expect(refusePartners({ ...state, umpired: true }, order).problems[0].message).toMatch(
      /^At most/,
    );
  });

  test('an overrule takes out a partner that it has moved away', () => {
    const { game, commander } = gathered();
    commander().togglePartner();
    game.act({ type: 'amend', unit: 'c', changes: { at: 'G7' } });
    expect(commander().intent.order.with).toEqual(['b']);
    game.act({ type: 'removeUnit', unit: 'them' });
    expect(commander().gathering).toBeNull();
  });

  test('it is fought, answered on the board and told, and can be undone and redone', () => {
    const { game, click, commander, marks, story, at } = gathered();
    click('E3', 'D3');
    expect(game.battle.state.owed.text).toBe('Who advances to D3?');
    expect([marks().moves, marks().hints]).toEqual([['D3'], ['D3', 'E3']]);
    commander().hint();
    expect(commander().adviceInWords).toMatch(/^Choose (a|c|Nobody)\.$/);
    click('D3');
    expect(story().join(' ')).toBe(
      'b moved to C3. a moved to D4. c joined the attack of a. a attacked them. them retired to D2. a advanced to D3.',
    );
    expect(reportOf(game.battle).chapters[0].paragraphs[1]).toBe(
      'them, in melee with a and c, fell back.',
    );
    game.undo();
    game.undo();
    expect([at('a'), game.battle.state.units.c.acted]).toEqual(['D5', false]);
    game.redo();
    game.redo();
    expect(at('a')).toBe('D3');
  });

  test('the player screen counts the partners, and lights the squares on offer', () => {
    const { game, click } = gathered();
    click('E3', 'D3');
    const { rolls, board } = showOf(game.battle, [], 'board');
    expect(rolls[0]).toMatchObject({ who: 'a and 1 more', did: 'attacked them' });
    expect(board.choices.hints).toEqual(['D3']);
  });

  test('the round planner counts the partners, as the roll will', () => {
    const { state } = new Skirmish({
      blue: { a: 'party D4', b: 'bandits E3 west' },
      red: { them: 'owlbear D3' },
      rules: all(
        (ruleset) => Object.assign(ruleset, structuredClone(scenarioNamed('barrow').ruleset)),
        moving({ combine: ['melee'] }),
      ),
    });
    const tactics = [{ unit: 'a', members: {} }];
    const order = { unit: 'a', deed: { kind: 'melee', target: 'them' }, tactics } as const;
    const [alone, joined] = [order, { ...order, with: ['b'] }].map(
      (one) => blowsOfRound(state, one)[0].strike.striker,
    );
    expect(poolValue(joined.pool) - poolValue(alone.pool)).toBe(7);
    expect(joined.tactics).toEqual(tactics[0]);
  });

  test('the computer’s way back is never offered to the person', () => {
    const { game, click, marks, status, at } = screen(THREE);
    game.act({
      type: 'seat',
      side: 1,
      seat: { player: 'recruit', temperament: 'balanced', secret: false, seed: 1 },
    });
    click('D5', 'D3', 'D3');
    expect(headingOf(viewFor('public', game.battle.state))).toMatchObject({ who: 'Red to choose' });
    expect([marks().moves, status()]).toEqual([undefined, 'The computer is choosing.']);
    click('D2');
    expect(at('them')).toBe('D3');
  });

  test('a friend whose sight the leader’s move would block is not offered', () => {
    const { click, commander, game } = screen({
      blue: { lead: 'line-infantry C5', behind: 'riflemen D6', clear: 'riflemen F4' },
      red: { them: 'pikemen D4' },
      rules: moving({ combine: ['shoot', 'melee'] }),
    });
    click('C5', 'D5', 'D4');
    expect(commander().gathering.friends.map(({ unit }) => unit.id)).toEqual(['clear']);
    const order = { ...commander().intent.order, with: ['behind'] };
    expect(foreseeAttack(game.battle.state, order).fight.joined).toBeUndefined();
  });
});

test('a blocked penalty asks for its dice by name', () => {
  const { game } = screen({
    blue: { us: 'spearmen D2' },
    red: { them: 'pikemen D1' },
    rules: all(
      always('Retire'),
      moving({}, { blocked: { penalty: 'effect', effect: 'd3 SP', each: true } }),
    ),
  });
  expect(describePenalty(game.battle.state)).toBe('d3 SP for each square short');
  const { state } = new Hosted(game.battle).take(orderOf('us', { melee: 'them' }));
  expect(describeOccasion(state, state.owed)).toBe('The way back is blocked');
});

describe('at the umpire’s desk', () => {
  function desk(change: Change) {
    const scenario = structuredClone(scenarioNamed('mirror'));
    change(scenario.ruleset);
    scenario.sides[0].exit = { edges: ['north'], points: 1 };
    const { game } = openGame(startUmpiring({ ...scenario, firstSide: 0 }, 1));
    const ids = (side: number) =>
      scenario.units.filter((unit) => unit.side === side).map(({ id }) => id);
    return { game, open: () => new UmpireDesk(() => game), blue: ids(0), red: ids(1) };
  }
  const attackOf = (one: UmpireDesk) => poolValue(one.blowsWith()[0].strike.striker.pool);

  test('a friend is added by name and taken out by a click, and the odds follow', () => {
    const { open, blue, red } = desk(moving({ combine: ['melee', 'shoot', 'bombard'] }));
    const one = open();
    for (const unit of [blue[0], red[0]]) one.choose({ unit });
    const alone = attackOf(one);
    partnerOptions(one, '')[0].take();
    expect(attackOf(one)).toBeGreaterThan(alone);
    one.choose({ unit: one.order.with[0] });
    expect([attackOf(one), one.order.with]).toEqual([alone, undefined]);
  });

  test('in a phase, the odds count those already declared', () => {
    const { game, open, blue, red } = desk(
      all(moving({ combine: ['melee', 'shoot', 'bombard'] }), (rules) =>
        Object.assign(rules, rulesWithSequence(rules, 'phased')),
      ),
    );
    const [first, second] = open().ready.filter(({ id }) => blue.includes(id));
    game.act(orderOf(first.id, { melee: red[0] }));
    const one = open();
    for (const unit of [second.id, red[0]]) one.choose({ unit });
    expect(one.fightOf().joined).toHaveLength(1);
  });

  test('a unit can leave the table, and a fall-back says where to', () => {
    const { game, open, blue, red } = desk(
      all(always('Retire'), moving({ fallBack: 'home', zoneBlocks: true })),
    );
    const one = open();
    one.choose({ unit: blue[0] });
    optionsFor(one, 'leave')[0].take();
    expect(game.battle.state.units[blue[0]].exited).toBe(true);
    game.act(orderOf(blue[1], { melee: red[0] }));
    expect(describeWayBack(game.battle.state)).toBe(
      'It falls back towards its own edge, the north. It cannot enter an enemy’s zone of control.',
    );
  });
});
