import { standingOf } from '#shared/battle/fighting/victory';
import { forecastOf } from '#shared/battle/fighting/blowOdds';
import { foreseeAttack } from '#shared/battle/foresight/foreseen';
import { seenSince, undoDecision } from '#shared/battle/history/decisions';
import { rematch } from '#shared/battle/history/rematch';
import { placedUnit } from '#shared/battle/movement/ground';
import { eventsFor } from '#shared/battle/news';
import { routesOpenTo } from '#shared/battle/orders/wholeOrders';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { gridOf } from '#shared/grid/grid';
import { playerFor, random } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { reportOf } from '#shared/present/report/report';
import { rostersOf } from '#shared/present/rosters';
import { sceneOf } from '#shared/present/scene';
import { timelineOf } from '#shared/present/timeline';
import { COMPUTERS } from '#shared/rules/schema/seat';
import { rulesWithSequence, SEQUENCE_KINDS } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { attackOn, targetsOf } from '../../src-renderer/battle/intent';
import { describeSquare } from '../../src-renderer/play/wording';
import { showOf } from '../../src-renderer/player/show';
import { anyMovement } from '../battle/tableTops';
import { Hosted } from '../battle/umpiring';
import { anyCommand } from '../command/anyCommand';
import { Game, problemsIn, sureHits, type Setup } from '../command/game';
import { standardRules } from '../support/shipped';
import { sweepSeeds } from '../support/sweep';
import { dummyAt, wooded } from './scenarios';

const seenByBlue = ({ state }: Game) =>
  Object.values(viewFor(0, state).units).flatMap(({ side, name, at }) =>
    side === 1 && at ? `${name} ${at}` : [],
  );

describe('a concealed unit', () => {
  test('is seen from so far in the open, and in cover only from next to it', () => {
    const game = new Game({
      blue: { us: 'spearmen D7' },
      red: { open: 'archers D3 hidden', wood: 'archers E5 hidden', far: 'knights I1 blank' },
      scenario: { board: wooded('E5') },
    });
    expect(seenByBlue(game)).toEqual(['Blank base 1 I1']);
    expect(seenByBlue(game.order('us', { to: 'D6' }))).toEqual(['open D3', 'Blank base 1 I1']);
    expect(seenByBlue(game.pass(2).order('us', { to: 'D5' }).reopen())).toContain('wood E5');
  });

  test('halts an enemy that runs into it', () => {
    const game = new Game({
      blue: { us: 'knights D7' },
      red: { them: 'archers D4 hidden', rest: 'archers A1' },
      scenario: { sight: 1 },
    });
    expect(game.order('us', { to: 'D4' }).unit('us').at).toBe('D5');
    expect(game.story.slice(-2)).toEqual([
      'us moved to D5 and stopped short of D4.',
      'them came into view at D4.',
    ]);
  });

  test('is revealed by acting: a hidden one by any move, and a blank base by an attack', () => {
    const game = new Game({
      blue: { us: 'spearmen D5' },
      red: { lurker: 'spearmen A1 hidden', bows: 'archers D2 blank' },
      ...{ rules: sureHits(), scenario: { sight: 1 } },
    });
    game.pass().order('lurker').order('blank-1', { to: 'D3' });
    expect(seenByBlue(game)).toEqual(['Blank base 1 D3']);
    game.pass(2).order('lurker', { to: 'A2' }).order('blank-1', { shoot: 'us' });
    expect(seenByBlue(game)).toEqual(['lurker A2', 'bows D3']);
  });

  test('cannot be attacked', () => {
    const game = new Game({
      blue: { us: 'archers D5' },
      red: { them: 'spearmen D3 blank' },
      scenario: { sight: 1 },
    });
    expect(game.refusal('us', { shoot: 'blank-1' })).toBe('us: The target has not been seen.');
  });

  test('on a real table is kept for the host, who says when it is seen', () => {
    const game = new Game({
      umpired: true,
      red: { them: 'spearmen D5 hidden' },
      scenario: { dummies: [dummyAt('A1')] },
    });
    const inRoom = () => Object.values(viewFor('public', game.state).units).map(({ name }) => name);
    expect(inRoom()).toEqual(['us', 'Blank base 1']);
    game.take({ type: 'reveal', unit: 'them' }).order('us', { shoot: 'blank-1' }).reopen();
    expect([inRoom(), game.unit('Dummy 1').removed]).toEqual([['us', 'them', 'Dummy 1'], true]);
  });
});

test('a dummy takes no objective, is no loss, and is back for a rematch', () => {
  const scenario = {
    dummies: [dummyAt('A1')],
    objectives: [{ name: 'Hill', square: 'A2', points: 1 }],
  };
  const game = new Game({ blue: { us: 'spearmen I8' }, scenario })
    .pass()
    .order('blank-1', { to: 'A2' })
    .reopen();
  expect([game.story.at(-1), game.state.objectives[0].holder]).toEqual([
    'Blank base 1 at A2 was a dummy.',
    null,
  ]);
  expect(standingOf(game.state, 1)).toMatchObject({ lostSp: 0, startSp: game.unit('them').sp });
  expect(rematch(game.battle, 2).state.units['blank-1']).toMatchObject({
    at: 'A1',
    concealed: 'blank',
  });
  expect(problemsIn({ scenario: { dummies: [dummyAt('D2')] } })).toEqual([
    'dummy 1, at: D2 is taken. A dummy stands alone.',
  ]);
});

test.each(['the computer', 'a person'])('undo against %s knows what has been seen', (enemy) => {
  const seat = { player: 'veteran', temperament: 'balanced', secret: false, seed: 1 };
  const game = new Game({ red: { them: 'archers D2 hidden' } });
  if (enemy === 'the computer') game.take({ type: 'seat', side: 1, seat });
  const takenBack = ({ battle }: Game) =>
    seenSince(battle, undoDecision(battle)).map(({ name }) => name);
  expect(takenBack(game.order('us', { to: 'D5' }))).toEqual(['them']);
});

describe.each(SEQUENCE_KINDS)('under %s, Blue learns nothing', (kind) => {
  const blue = { a: 'archers C7', b: 'knights E8' };
  const gameOf = (red: Setup['red'], dummies: object[]) => {
    const ruleset = rulesWithSequence(standardRules(), kind);
    const game = new Game({
      ruleset,
      blue,
      red: { seen: 'spearmen C5', ...red },
      scenario: { dummies, sight: 1 },
    });
    for (const chance = seededChance(1); game.state.owed || game.state.acting !== 0;) {
      const { owed } = game.state;
      game.take(
        owed ? { type: 'roll', dice: chance.dice(owed.count, owed.faces) } : { type: 'pass' },
      );
    }
    return game;
  };
  const knownOf = (game: Game) => {
    const view = viewFor(0, game.state);
    const [unit] = game.ready.split(' ');
    const { order } = attackOn(view, { unit: 'a' }, placedUnit(view, 'seen'));
    const odds = foreseeAttack(view, order).blows.map((blow) => forecastOf(view, blow));
    expect(odds).not.toEqual([]);
    return {
      view,
      odds,
      targets: targetsOf(view, { unit }),
      routes: routesOpenTo(view, placedUnit(view, unit)),
      scene: sceneOf(view),
      squares: gridOf(view.board).all.map((square) => describeSquare(view, {}, square)),
      panels: [rostersOf(view), timelineOf(view)],
      playerScreen: showOf(game.battle, game.battle.log.at(-1).events, 'board'),
      report: reportOf(game.battle),
      news: eventsFor(
        view,
        game.battle.log.flatMap(({ events }) => events),
      ),
      refusals: [
        { to: 'E5' },
        { to: 'E4' },
        { to: 'G6' },
        { shoot: 'lurker' },
        { shoot: 'blank-1' },
        { shoot: 'seen' },
      ].map((plan) => game.refusal(unit, plan)),
      decisions: COMPUTERS.map((player) =>
        playerFor({ player, temperament: 'balanced' })(view, seededChance(1)),
      ),
    };
  };

  test('from where a hidden unit is', () => {
    const [one, other] = ['E6', 'I1'].map((at) =>
      knownOf(gameOf({ lurker: `knights ${at} hidden` }, [])),
    );
    expect(one).toEqual(other);
    expect(JSON.stringify(one.view)).not.toContain('lurker');
  });

  test('from which blank base is the dummy', () => {
    const one = knownOf(gameOf({ lurker: 'knights E5 blank' }, [dummyAt('G3')]));
    expect(one).toEqual(knownOf(gameOf({ other: 'archers G3 blank' }, [dummyAt('E5')])));
  });
});

test.each(sweepSeeds(4))(
  'battles in fog are played out under any rules, and reopen: %i',
  (seed) => {
    const chance = seededChance(seed);
    const draft = anyCommand(chance);
    if (seed % 2 === 0) anyMovement(chance)(draft.ruleset);
    for (const unit of draft.units)
      unit.concealed = chance.pick(['hidden', 'blank', 'blank', undefined]);
    draft.dummies = draft.units
      .splice(0, 1)
      .concat(draft.units.splice(-1))
      .map(({ side, at }) => dummyAt(at, side));
    draft.sight = chance.die(3);
    const players = [
      random,
      playerFor({ player: chance.pick(['recruit', 'veteran']), temperament: 'balanced' }),
    ] as const;
    const { battle } = playBattle({
      scenario: unwrap(checkScenario(draft)),
      seed,
      players,
      keepLog: true,
    });
    expect(new Hosted(battle).reopen().state).toEqual(battle.state);
  },
);
