import { savedPartyOf, withParty } from '#shared/battle/engine/party';
import { expectedLosses, forecastOf } from '#shared/battle/fighting/blowOdds';
import { roundPlanOf, withTactics } from '#shared/battle/fighting/tactics';
import { blowsOfOrder } from '#shared/battle/foresight/bestAttack';
import { act, startBattle, undo } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import { initiativeOf } from '#shared/battle/state/units';
import { makeDocument, parseDocument } from '#shared/files/document';
import { narrate } from '#shared/present/narration/narrate';
import { hpLeft, type Member } from '#shared/rules/schema/party';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { assertDefined, describeProblem, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { frozenText, openBattle, saveBattle } from '../support/documents';
import { facingOff } from '../support/layouts';
import { byOneRoll, partyOf } from '../support/parties';
import { allAtOnce, playPhase, ready } from '../support/sequences';
import { scenarioNamed, standardRules } from '../support/shipped';
import type { Layout, Skirmish } from '../support/skirmish';

function meeting(blue = 'party D5', red = 'bandits D4', more: Partial<Layout> = {}): Skirmish {
  return facingOff(blue, red, { rules: byOneRoll, ...more });
}

function hp(game: Skirmish, id: string): number[] {
  return game.unit(id).party?.members.map(hpLeft) ?? [];
}

const ATTACK = { unit: 'a', deed: { kind: 'melee', target: 'b' } } as const;

describe('one roll on the board', () => {
  test('melee is a round in which both sides roll, and a counter shows the members’ HP', () => {
    const game = meeting().order('a', { melee: 'b' }, '3 6');
    expect(
      game.events('struck').map(({ striker, result }) => `${striker.total}: ${result}`),
    ).toEqual(['44 AP: 11 damage, felling Bandit 1 and Bandit 2', '20 AP: 8 damage']);
    expect([hp(game, 'a'), hp(game, 'b')]).toEqual([
      [2, 8, 6, 4],
      [0, 0, 4, 4],
    ]);
    expect([game.look('a'), game.look('b')]).toEqual(['D5 north 20sp', 'D4 south 8sp']);
    expect(
      narrate(game.state, game.battle.log.at(-1)?.events ?? []).map(({ text }) => text),
    ).toEqual([
      'attacked b, with a spell from Wizard (1 magic die).',
      'struck back at a.',
      'lost 8 HP (Bandit 1 and Bandit 2 down).',
      'lost 8 HP (Fighter wounded).',
    ]);
  });

  test('an order carries the choices of both parties', () => {
    const own = withTactics(ATTACK, 'a', { members: { wizard: { does: 'other' } } });
    const aimed = withTactics(own, 'a', { targets: ['bandit-3'] });
    const order = withTactics(aimed, 'b', { targets: ['thief'] });
    const game = meeting();
    expect(
      blowsOfOrder(game.state, order).map((blow) => roundPlanOf(blow)?.sum.total.amount),
    ).toEqual(['24 AP', '20 AP']);
    game.take({ type: 'order', order }, '1 1');
    expect([hp(game, 'a'), hp(game, 'b')]).toEqual([
      [10, 8, 4, 4],
      [4, 4, 1, 4],
    ]);
  });

  test.each([
    [
      { unit: 'a', members: { wizard: { does: 'cast', magicDice: 4 } } },
      'Wizard has 3 magic dice left',
    ],
    [{ unit: 'a', members: { bard: {} } }, 'a has no member "bard"'],
    [{ unit: 'a', targets: ['wizard'] }, 'b has no member "wizard"'],
    [{ unit: 'rear' }, 'The order sets no fight for "rear"'],
  ])('the choices %j are refused', (choices, cause) => {
    expect(meeting().why('a', { melee: 'b', tactics: [choices as never] })).toBe(`a: ${cause}.`);
  });

  test('the forecast is the average of what the six faces do', () => {
    const { state } = meeting();
    const blow = assertDefined(blowsOfOrder(state, ATTACK)[0], 'a blow');
    const losses = [1, 2, 3, 4, 5, 6].map(
      (die) => 16 - meeting().order('a', { melee: 'b' }, `${die} 1`).unit('b').sp,
    );
    const mean = losses.reduce((total, loss) => total + loss) / 6;
    expect(expectedLosses(blow.strike, forecastOf(state, blow)).target).toBeCloseTo(mean);
  });

  test('shooting is one side’s roll, with its ranged members and spells only', () => {
    const game = meeting('cultists D6').order('a', { shoot: 'b' }, '1');
    expect(game.events('struck')).toMatchObject([{ striker: { total: '40 AP' } }]);
    expect(game.nextTurn().why('a', { shoot: 'b' })).toContain('No member has a ranged attack');
  });

  test('a unit with no members has 4 HP an SP, 3 AP a point and 2 AP a net die of modifier', () => {
    const game = meeting('spearmen D6', 'archers D4', { terrain: { works: 'D4' } });
    game.order('a', { to: 'D5', melee: 'b' }, '6 6');
    expect(game.events('struck').map(({ striker }) => striker.total)).toEqual(['13 AP', '9 AP']);
    expect([game.look('a'), game.look('b')]).toEqual(['D5 north 24sp', 'D4 south 15sp']);
  });

  test('beside one-roll melee, an SP from another table costs 4 HP, in roster order', () => {
    const rules: Layout['rules'] = (ruleset) => {
      byOneRoll(ruleset);
      ruleset.combat.shooting = 'sample';
    };
    const game = meeting('archers D6', 'goblins D4', { rules }).order(
      'a',
      { shoot: 'b' },
      '6666 -',
    );
    expect(hp(game, 'b')).toEqual([0, 0, 1, 3, 3]);
  });

  test('new rules that count in HP, or in SP again, keep each unit’s share of its strength', () => {
    const game = facingOff('spearmen D5 5sp', 'archers D4');
    const ruleset = standardRules();
    byOneRoll(ruleset);
    expect(game.take({ type: 'changeRules', ruleset }).unit('a')).toMatchObject({
      sp: 20,
      startSp: 28,
    });
    game.order('a', { melee: 'b' }, '1 1').take({ type: 'changeRules', ruleset: standardRules() });
    expect(game.unit('a')).toMatchObject({ sp: 5, startSp: 7 });
  });

  test('in one phase a party spends each magic die once, and nobody is killed twice', () => {
    const game = allAtOnce({
      blue: { a: 'bandits D5', c: 'bandits D3 south' },
      red: { b: 'cultists D4', y: 'owlbear H1' },
      rules: byOneRoll,
    });
    playPhase(game, { a: { melee: 'b' }, c: { melee: 'b' } }, '1 1 1 1');
    expect(game.events('spellCast')).toHaveLength(1);
    expect(hp(game, 'b')).toEqual([0, 0, 4]);
  });

  test('a party keeps the pace of its slowest standing member', () => {
    const game = meeting();
    const party = partyOf([{ initiative: 1, wounds: 4 }, { initiative: 2 }, {}]);
    expect(initiativeOf(game.state, { ...game.unit('a'), party })).toBe(2);
  });
});

describe('tending a party in mid-fight', () => {
  const wizard = { unit: 'a', member: 'wizard' };
  const recruit = (change: Partial<Member> = {}): Action => ({
    type: 'addMember',
    unit: 'a',
    member: assertDefined(partyOf([change]).members[0], 'a member'),
  });

  test('a member can be hurt until down, and healed no further than full health', () => {
    const game = meeting().take({ type: 'hurt', ...wizard, hp: 9 });
    expect([hp(game, 'a'), game.unit('a').sp]).toEqual([[10, 8, 6, 0], 24]);
    expect(undo(game.battle).state.units.a?.sp).toBe(28);
    game.take({ type: 'heal', ...wizard, hp: 9 });
    expect([hp(game, 'a'), game.unit('a').sp, game.unit('a').acted]).toEqual([
      [10, 8, 6, 4],
      28,
      false,
    ]);
  });

  test('a new member adds to the party’s strength and its AP', () => {
    const game = meeting().take(recruit());
    expect(game.unit('a')).toMatchObject({ sp: 32, startSp: 32 });
    expect(game.order('a', { melee: 'b' }, '1 1').events('struck')[0]?.striker.total).toBe('51 AP');
    expect(openBattle(saveBattle(game.battle))).toEqual(game.battle);
  });

  test.each<[Action, string]>([
    [recruit({ damage: ['sword'] }), 'member, damage, item 1: "sword" is not a roll of dice'],
    [recruit({ id: 'thief' }), 'a: Thief already has the id "thief"'],
    [{ type: 'heal', ...wizard, hp: 1 }, 'a: That would give Wizard nothing back'],
    [{ type: 'hurt', ...wizard, hp: -1 }, 'hp: This should be at least 1'],
    [{ type: 'hurt', ...wizard, unit: 'rear', hp: 1 }, 'rear: It has no members'],
  ])('%j is refused', (action, words) => {
    const tried = act(meeting().battle, action);
    expect(tried.ok || tried.problems.map(describeProblem).join()).toContain(words);
  });

  test('a phase goes on when a unit falls between declaring and acting', () => {
    const blue = { a: 'cultists D5', x: 'knights H8' };
    const game = allAtOnce({
      blue,
      red: { b: 'owlbear D4', y: 'spearmen H1', z: 'spearmen G1' },
      rules: byOneRoll,
    });
    game.order('a', { melee: 'b' });
    while (ready(game)[0] !== 'b') game.pass();
    game.take({ type: 'hurt', unit: 'b', member: 'owlbear', hp: 20 });
    while (game.events('phaseClosed').length === 0) game.pass();
    expect(game.events('lapsed')).toMatchObject([{ unit: 'a', deed: 'melee' }]);
    expect(openBattle(saveBattle(game.battle))).toEqual(game.battle);
  });
});

describe('a saved party', () => {
  const parseParty = (text: string) => parseDocument(text, ['party']);

  test('comes to the next fight with its wounds and spent dice, which are not counted as losses', () => {
    const fought = meeting().order('a', { melee: 'b' }, '3 6').unit('a');
    const saved = { kind: 'party', party: assertDefined(savedPartyOf(fought), 'a party') } as const;
    const { party } = unwrap(parseParty(unwrap(makeDocument(saved)))).document;
    const carried = { name: 'a', party: fought.party, sp: 20, startSp: 20 };
    const scenario = unwrap(withParty(scenarioNamed('barrow'), 'party', party));
    expect(startBattle(scenario, 1).state.units.party).toMatchObject(carried);
    expect(meeting().take({ type: 'bringParty', unit: 'b', party }).unit('b')).toMatchObject(
      carried,
    );
  });

  test('with every member down can be saved, but cannot take the field', () => {
    const party = { name: 'Fallen', notes: '', ...partyOf([{ wounds: 4 }]) };
    const refused = { problems: [{ code: 'party-down' }] };
    expect(makeDocument({ kind: 'party', party }).ok).toBe(true);
    expect(withParty(scenarioNamed('barrow'), 'party', party)).toMatchObject(refused);
    expect(act(meeting().battle, { type: 'bringParty', unit: 'a', party })).toMatchObject(refused);
  });

  test('in a version 1 file opens with every field that it was saved with', () => {
    const { kind, version, ...party } = JSON.parse(frozenText('party'));
    expect([kind, unwrap(parseParty(frozenText('party')))]).toMatchObject([
      'party',
      { document: { party }, version },
    ]);
  });

  test('is refused with the line, the member and the cause, as is a file of another kind', () => {
    const read = parseParty(
      frozenText('party').replace('1d8', '1d').replace('"spent": 1', '"spent": 9'),
    );
    expect(read.ok || read.problems.map(describeProblem)).toEqual([
      expect.stringMatching(/^line \d+, member "Fighter", damage, item 1: "1d" is not a roll/),
      expect.stringMatching(/^line \d+, member "Wizard", spent: That is 9 spent, of 3 magic dice/),
    ]);
    expect(parseParty(frozenText('ruleset'))).toMatchObject({ problems: [{ code: 'wrong-kind' }] });
  });
});

test('a member’s bad dice are found at their field in a ruleset', () => {
  const ruleset = standardRules();
  assertDefined(ruleset.unitTypes[0], 'a type').party = partyOf([{}, { damage: ['1d6', 'axe'] }]);
  const path = ['unitTypes', 0, 'party', 'members', 1, 'damage', 1];
  expect(checkRuleset(ruleset)).toMatchObject({ problems: [{ code: 'bad-dice', path }] });
});
