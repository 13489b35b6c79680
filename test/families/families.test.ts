// Each test is one rule of a family, played with that family's real dice or cards.
import { playerFor, random } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { Hosted } from '../battle/umpiring';
import { apply, draftOf, Game, moments, type Setup } from '../command/game';
import {
  ARMY_LIST,
  ATTRITION,
  CANCELLING,
  CHAINS,
  COUNTERS,
  ELEMENTS,
  MUSKET,
  QUICK,
  SECTIONS,
} from './rules';

type Army = Setup['blue'];

/** Games of one family. `towns` are squares, and `more` is for the scenario. */
function gamesOf(ruleset: object, grid = 'squares') {
  return (blue: Army, red: Army, { towns = [], ...more }: { towns?: string[] } = {}) => {
    const terrain = Object.fromEntries(towns.map((square) => [square, 'town']));
    return new Game({
      ruleset,
      blue,
      red,
      scenario: { board: { columns: 9, rows: 8, grid, terrain }, ...more },
    });
  };
}

const at = (game: Game, ...ids: string[]) => ids.map((id) => game.unit(id).at).join(' ');
const leaving = {
  sides: [
    { name: 'Blue', edge: 'south', exit: { edges: ['north'] } },
    { name: 'Red', edge: 'north' },
  ],
  ...moments(['turnEnd side', 'Breakthrough', [apply('Win', 'side.exited >= 1')]]),
};
const withLateFoot = (ruleset: object) => {
  const draft = draftOf({
    ruleset,
    blue: { us: 'foot D8', late: 'foot A8' },
    red: { them: 'foot I1' },
  });
  draft.units[1].arrives = 2;
  return draft.units;
};

describe('quick rules with a die to hit', () => {
  const game = gamesOf(QUICK);
  const shot = (dice: string) =>
    game({ us: 'foot D5' }, { them: 'foot D3' }).order('us', { shoot: 'them' }).roll(dice);
  const melee = () => game({ us: 'foot D5' }, { them: 'foot D4' }).order('us', { melee: 'them' });

  test('squares', () => {
    const two = game({ us: 'foot D5' }, { them: 'foot A1' });
    expect([two.refusal('us', { to: 'D4' }), two.refusal('us', { to: 'E4' })]).toEqual([
      'legal',
      'us: It cannot reach E4.',
    ]);
  });
  test('hexes', () => {
    expect(
      gamesOf(QUICK, 'hexColumns')({ us: 'foot D5' }, { them: 'foot A1' }).refusal('us', {
        to: 'E6',
      }),
    ).toBe('legal');
  });
  test('strength points', () => expect(shot('5 1').look('them')).toBe('2sp'));
  test('a die to hit', () =>
    expect([shot('4').asked, shot('5').asked]).toEqual(['', 'them: nerve']));
  test('a quality roll after a hit', () =>
    expect(shot('5 4').state.owed.choices).toEqual(['1 SP', 'Retire']));
  test('the owner picks a loss or a retreat', () => {
    expect([
      shot('5 4').answer('1 SP').look('them'),
      at(shot('5 4').answer('Retire'), 'them'),
    ]).toEqual(['2sp', 'D2']);
  });
  test('initiative each turn', () => expect(shot('1').pass().roll('2 5').state.acting).toBe(1));
  test('activation by cards', () => {
    const cards = { kind: 'cards', spread: [0], armyPercent: 50 };
    const two = gamesOf({ ...QUICK, sequence: cards })(
      { a: 'foot A8', b: 'foot B8' },
      { c: 'foot A1', d: 'foot B1' },
    );
    expect(two.order(two.ready[0]).state.sequence.drawn).toHaveLength(2);
  });
  test('each side rolls to be hit in melee', () => {
    expect([melee().asked, melee().roll('3').asked]).toEqual(['them: shot', 'us: shot']);
    expect(melee().roll('3 2 1').look('us')).toBe('2sp');
  });
  test('at a third lost, an army may no longer attack', () => {
    expect(melee().roll('3 2 1').pass().roll('6 1').refusal('us', { melee: 'them' })).toBe(
      'us: It cannot while Exhausted.',
    );
  });
  test('both sides’ guns fire first, at once', () => {
    const guns = game({ us: 'gun D6', a: 'foot A8' }, { them: 'gun D3', b: 'foot I1' });
    guns.order('us', { bombard: 'them' }).order('them', { bombard: 'us' }).roll('5 1 5 1');
    expect([guns.look('us'), guns.look('them')]).toEqual(['0sp', '0sp']);
  });
  test('the winner follows up and fights again', () => {
    const beaten = () => melee().roll('1 6 6').answer('Retire');
    expect([beaten().answer('Stay').asked, beaten().answer('Advance').reopen().asked]).toEqual([
      '',
      'them: shot',
    ]);
    expect(at(beaten().answer('Advance'), 'us', 'them')).toBe('D4 D3');
    expect(melee().roll('1 6 6').answer('1 SP').asked).toBe('');
  });
  test('a commander shares a square', () => {
    const led = game({ us: 'foot D5', chief: 'general D6' }, { them: 'foot A1' }).order('chief', {
      to: 'D5',
    });
    expect(at(led.order('us', { to: 'D4' }), 'us', 'chief')).toBe('D4 D4');
  });
});

describe('handfuls that cancel', () => {
  const game = gamesOf(CANCELLING);
  const fight = (foe = 'foot', more = {}) =>
    game({ us: 'foot D5' }, { them: `${foe} D4` }, more)
      .draw('Blue')
      .order('us', { melee: 'them' });

  test('equal dice cancel', () => expect(fight().roll('666 666').look('them')).toBe('3sp'));
  test('the table is cumulative', () =>
    expect(fight().roll('651 221').look('them')).toBe('2sp disordered'));
  test('a high total makes the enemy surrender', () =>
    expect(fight().roll('665 111').look('them')).toBe('0sp'));
  test('a defence is subtracted', () =>
    expect(fight('guard').roll('651 221').look('them')).toBe('3sp disordered'));
  test('winner and loser read different columns', () => {
    const fought = fight().roll('661 551');
    expect([fought.look('them'), fought.look('us')]).toEqual(['2sp disordered', '3sp disordered']);
  });
  test('ground shifts the row', () =>
    expect(
      fight('foot', { towns: ['D4'] })
        .roll('651 221')
        .look('them'),
    ).toBe('3sp disordered'));
  test('disorder costs a die', () => {
    expect(fight().roll('651 221').order('them', { melee: 'us' }).state.owed.count).toBe(2);
  });
  test('a drawn chit names the formation that acts', () => {
    expect(
      game({ a: 'foot A8 @left', b: 'foot I8 @right' }, { c: 'foot A1' }).draw('Blue: right').ready,
    ).toBe('b');
  });
});

describe('horse and musket, with command rolls', () => {
  const game = gamesOf(MUSKET);
  const blue = { us: 'foot D5 @van', friend: 'foot A8 @van', chief: 'general B8 @van' };
  const red = { them: 'foot D3 @foe', boss: 'general I1 @foe' };
  const volley = (army = red) => game(blue, army).order('us', { shoot: 'them' });
  const marched = (dice: string) => game(blue, red).order('friend', { to: 'A7' }).roll(dice);
  const melee = (more = {}) =>
    game({ ...blue, us: 'foot D4 @van', ...more }, red).order('us', { melee: 'them' });

  test('hits on a 4 or more', () => expect(volley().roll('543').state.owed.count).toBe(2));
  test('saves', () => expect(volley().roll('543 43').look('them')).toBe('5sp'));
  test('a 6 disorders', () => expect(volley().roll('611 6').look('them')).toBe('6sp disordered'));
  test('disorder stops a unit for one go', () => {
    const shaken = volley().roll('611 6').pass();
    expect(shaken.refusal('them', { to: 'D2' })).toMatch(/cannot reach/);
    expect(shaken.pass(2).refusal('them', { to: 'D2' })).toBe('legal');
  });
  test('the loser of a melee tests', () =>
    expect(melee().roll('11 41 1').asked).toBe('us: Break test'));
  test('supports beside and behind count', () => {
    expect(melee({ a: 'foot C4', b: 'foot D5' }).roll('11 41 1').asked).toBe('them: Break test');
  });
  test('two dice under the rating give up to three moves, and a failure ends the brigade’s orders', () => {
    expect(marched('45').ready).toBe('');
    expect(marched('44').ready).toBe('chief us');
    expect(marched('11').order('friend', { to: 'A6' }).order('friend', { to: 'A5' }).ready).toBe(
      'chief us',
    );
  });
  test('a 12 is a blunder', () => expect(marched('66 6').story.join()).toContain('Dithers'));
  test('a unit is shaken at its stamina', () =>
    expect(volley().roll('441 11').look('them')).toBe('4sp shaken'));
  test('losses past its stamina call for a break test', () =>
    expect(volley().roll('444 111 22').look('them')).toBe('0sp'));
  test('closing fire meets a charger', () => {
    const charge = game(blue, red).order('us', { to: 'D4', melee: 'them' }).roll('44');
    expect([charge.asked, charge.state.owed.count]).toEqual(['them: fire dice', 3]);
  });
  test('hits are rallied off', () => {
    expect(
      volley().roll('441 11').pass().order('them', { rally: true }).roll('44').look('them'),
    ).toBe('5sp');
  });
  test('a brigade breaks at half', () => {
    const army = { them: 'foot D3 @foe 1sp', boss: 'foot I1 @foe', rest: 'foot H1 @rear' };
    const beaten = volley(army).roll('411 1').pass(2);
    expect([beaten.look('boss'), beaten.look('rest')]).toEqual(['6sp broken', '6sp']);
  });
});

describe('attrition by one die', () => {
  const game = gamesOf(ATTRITION);
  const struck = (us: string, more = {}, facing = 'north') =>
    game({ us }, { them: 'foot D4' }, more).order('us', { facing, melee: 'them' });

  test('a die plus or minus 2 gives the hits', () => {
    expect([
      struck('horse D5').roll('3').look('them'),
      struck('foot D5').roll('3').look('them'),
    ]).toEqual(['10sp', '14sp']);
  });
  test('fifteen hits destroy a unit', () =>
    expect(struck('horse D3', {}, 'south').roll('6').look('them')).toBe('0sp'));
  test('only the attacker strikes', () => expect(struck('horse D5').roll('3').asked).toBe(''));
  test('hits are halved and doubled', () => {
    expect(
      struck('horse D5', { towns: ['D4'] })
        .roll('3')
        .look('them'),
    ).toBe('12sp');
    expect(struck('horse C4', {}, 'east').roll('3').look('them')).toBe('5sp');
  });
  test('ground is barred by type', () => {
    expect(
      game({ us: 'horse D5' }, { them: 'foot A1' }, { towns: ['D4'] }).refusal('us', { to: 'D4' }),
    ).toMatch(/cannot reach/);
  });
  test('move or shoot', () => {
    expect(
      game({ us: 'foot D6' }, { them: 'foot D3' }).refusal('us', { to: 'D5', shoot: 'them' }),
    ).toMatch(/after moving/);
  });
  test('units are locked in melee', () => {
    expect(game({ us: 'horse D5' }, { them: 'foot D4' }).refusal('us', { to: 'D6' })).toMatch(
      /locked/,
    );
  });
  test('timed arrivals', () => {
    const waiting = game({}, {}, { units: withLateFoot(ATTRITION) });
    expect([at(waiting, 'late'), at(waiting.pass(2), 'late')]).toEqual(['', 'A8']);
  });
  test('armies by dice', () => {
    const special = {
      tables: [ARMY_LIST],
      moments: [{ at: 'battleStart', for: 'side', procedure: 'army' }],
    };
    const pool = { a: 'foot A8 called', b: 'foot B8 called', c: 'horse C8 called' };
    const raised = (die: string) => game(pool, { them: 'foot A1' }, special).roll(die).ready;
    expect([raised('1'), raised('6')]).toEqual(['a b', 'a c']);
  });
  test('victory by leaving the board', () => {
    const gone = game({ us: 'foot A1' }, { them: 'foot I8' }, leaving).take({
      type: 'order',
      order: { unit: 'us', deed: { kind: 'leave' } },
    });
    expect(gone.pass(2).state.verdict).toMatchObject({ winner: 0, why: 'Breakthrough' });
  });
});

describe('cards that order sections, and symbol dice', () => {
  const game = (blue: Army, red: Army, more?: object) =>
    gamesOf(SECTIONS, 'hexColumns')(blue, red, more).answer('Centre');
  // Faces 1 and 2 are foot, 3 armour, 4 burst, 5 flag and 6 blank.
  const fire = (them: string, more = {}, others = {}) =>
    game({ us: 'foot E5' }, { them, ...others }, more)
      .pass()
      .order('us', { [them.includes('E4') ? 'melee' : 'shoot']: 'them' });

  test('a unit is so many figures', () =>
    expect(fire('foot E4').roll('166').look('them')).toBe('3sp'));
  test('symbol dice', () => expect(fire('foot E4').roll('134').look('them')).toBe('2sp'));
  test('dice by range', () =>
    expect(['foot E4', 'foot E3', 'foot E2'].map((one) => fire(one).state.owed.count)).toEqual([
      3, 2, 1,
    ]));
  test('terrain removes dice', () =>
    expect(fire('foot E3', { towns: ['E3'] }).state.owed.count).toBe(1));
  test('flags push a unit towards its own edge, and cost a figure each if it is blocked', () => {
    expect(fire('foot E3').roll('56').state.owed.choices).toEqual(['E2', 'F2', 'D2']);
    const cornered = game({ us: 'foot E3' }, { them: 'foot E1' })
      .pass()
      .order('us', { shoot: 'them' });
    expect(cornered.roll('55').look('them')).toBe('2sp');
  });
  test('a flag can be ignored', () =>
    expect(at(fire('garrison E3').roll('56'), 'them')).toBe('E3'));
  test('ground is taken by choice', () => {
    expect(fire('foot E4 1sp', {}, { rest: 'foot A1' }).roll('166').state.owed.choices).toEqual([
      'Advance',
      'Stay',
    ]);
  });
  test('hexes', () =>
    expect(game({ us: 'foot E5' }, { them: 'foot A1' }).refusal('us', { to: 'G6' })).toBe('legal'));
  test('a card from the hand orders units in a section', () => {
    const ordered = game(
      { a: 'foot D8', b: 'foot E8', c: 'foot F8', wing: 'foot A8' },
      { them: 'foot A1' },
    );
    expect(ordered.ready).toBe('a b c');
    expect(ordered.order('a', { to: 'D7' }).order('b', { to: 'E7' }).state.owed.side).toBe(1);
  });
  test('victory by units destroyed', () => {
    const two = game(
      { a: 'foot E5', b: 'foot D5' },
      { c: 'foot E3 1sp', d: 'foot D3 1sp', e: 'foot A1' },
    ).pass();
    expect(
      two.order('a', { shoot: 'c' }).roll('11').order('b', { shoot: 'd' }).roll('11').state.verdict
        ?.winner,
    ).toBe(0);
  });
  test('move two, or move one and fire', () => {
    const moved = game({ a: 'foot E6', b: 'foot D6' }, { them: 'foot E3' })
      .order('a', { to: 'E5' })
      .order('b', { to: 'D4' });
    expect([moved.refusal('a', { shoot: 'them' }), moved.refusal('b', { shoot: 'them' })]).toEqual([
      'legal',
      expect.stringMatching(/more than 1 hex/),
    ]);
  });
  test('no facing', () => expect(fire('foot E7').asked).toBe('us: dice'));
});

describe('elements with opposed rolls', () => {
  const game = (blue: Army, red: Army, die = '6') => gamesOf(ELEMENTS)(blue, red).roll(die);
  const spare = { rest: 'foot I1' };
  const fight = (them = 'foot', us = 'foot', friends = {}) =>
    game({ us: `${us} D5`, ...friends }, { them: `${them} D4`, ...spare })
      .pass()
      .order('us', { melee: 'them' });

  test('opposed dice: beaten or doubled', () => {
    expect(
      [fight().roll('2 2'), fight().roll('3 2'), fight().roll('5 1')].map((one) => at(one, 'them')),
    ).toEqual(['D4', 'D3', '']);
  });
  test('recoil and flight', () => expect(at(fight('slingers').roll('3 2'), 'them')).toBe('D2'));
  test('factors by opponent', () => expect(at(fight('horse').roll('2 2'), 'them')).toBe('D3'));
  test('outcomes by matchup', () =>
    expect(fight('slingers', 'horse').roll('3 2').look('them')).toBe('0sp'));
  test('overlaps and rear support', () => {
    const ends = [{ a: 'foot C5' }, { a: 'foot D6' }].map((friend) =>
      at(fight('foot', 'foot', friend).roll('2 2'), 'them'),
    );
    expect(ends).toEqual(['D3', 'D3']);
  });
  test('a die gives the moves of each turn', () => {
    const line = game({ a: 'foot A8', b: 'foot C8', c: 'foot E8' }, spare, '2').order('a', {
      to: 'A7',
    });
    expect([line.state.acting, line.order('b', { to: 'C7' }).state.acting]).toEqual([0, 1]);
  });
  test('a group moves for one of them', () => {
    expect(
      at(
        game({ a: 'foot A8', b: 'foot B8' }, spare, '1').order('a', { to: 'A7', with: ['b'] }),
        'a',
        'b',
      ),
    ).toBe('A7 B7');
  });
  test('all contacts fight after moving', () => {
    const met = game({ us: 'foot D6' }, { them: 'foot D4' }).order('us', { to: 'D5' });
    expect(met.why({ type: 'pass' })).toBe('us: It must attack in this stage.');
  });
  test('four elements lost is a defeat', () => {
    const files = [...'ACEG'];
    const army = (row: number, side: string) =>
      Object.fromEntries(files.map((file) => [side + file, `foot ${file}${row}`]));
    const lines = game(army(5, 'b'), { ...army(4, 'r'), ...spare }).pass();
    const verdicts = files.map(
      (file) => lines.order(`b${file}`, { melee: `r${file}` }).roll('6 1').state.verdict?.winner,
    );
    expect(verdicts).toEqual([undefined, undefined, undefined, 0]);
  });
  test('so is losing the general', () =>
    expect(fight('general').roll('6 1').state.verdict?.why).toBe('Army beaten'));
});

describe('chains of cards on a grid', () => {
  const game = gamesOf(CHAINS, 'diagonals');
  const far = { them: 'foot I1' };
  const melee = (red = {}) =>
    game({ us: 'foot D5' }, { them: 'foot D4', ...red })
      .order('us', { melee: 'them' })
      .draw('N2');

  test('a grid', () =>
    expect(game({ us: 'foot D5' }, far).refusal('us', { to: 'D3' })).toMatch(/cannot reach/));
  test('diagonals', () =>
    expect(game({ us: 'foot D5' }, far).refusal('us', { to: 'E4', facing: 'northEast' })).toBe(
      'legal',
    ));
  test('two units in a square', () => {
    const crowd = game({ a: 'foot D5', b: 'foot D5', c: 'foot D6', d: 'foot D7' }, far);
    expect([crowd.refusal('d', { to: 'D6' }), crowd.refusal('c', { to: 'D5' })]).toEqual([
      'legal',
      'c: It cannot reach D5.',
    ]);
  });
  test('hit then save', () => {
    expect([melee().draw('N5', 'N5').look('them'), melee().draw('N5', 'N4').look('them')]).toEqual([
      '2sp',
      '1sp disordered',
    ]);
  });
  test('the survivor strikes back', () =>
    expect(melee().draw('N1', 'N5', 'N1').look('us')).toBe('1sp disordered'));
  test('disorder worsens the hit number', () =>
    expect(melee().draw('N5', 'N4', 'N6').asked).toBe(''));
  test('ammunition', () => {
    const spent = game({ us: 'foot D6' }, { them: 'foot D4' })
      .order('us', { shoot: 'them' })
      .draw('N2', 'N1');
    expect([
      spent.counter('ammunition', 'us'),
      spent.order('us', { shoot: 'them' }).draw('N3').asked,
    ]).toEqual([0, '']);
  });
  test('victory medals', () => {
    const first = melee({ them: 'foot D4 1sp', next: 'foot E5 1sp', rest: 'foot I1' }).draw(
      'N5',
      'N1',
    );
    expect([first.counter('medals', 'rest'), first.state.verdict]).toEqual([1, null]);
    expect(
      first.order('us', { facing: 'east', melee: 'next' }).draw('N3', 'N5', 'N1').state.verdict
        ?.why,
    ).toBe('No medals left');
  });
  const twice = (card: string, more = {}) =>
    game({ us: 'foot D7 @van', friend: 'foot A8 @van', other: 'foot I8 @rear', ...more }, far)
      .order('us', { to: 'D6' })
      .draw('N4')
      .order('us', { to: 'D5' })
      .draw(card);
  test('a unit acts again on a higher card than its last', () =>
    expect([at(twice('N5'), 'us'), at(twice('N4'), 'us')]).toEqual(['D5', 'D6']));
  test('a failure ends the command’s go', () => expect(twice('N4').ready).toBe('other'));
  test('a general redraws, once', () => {
    const saved = twice('N1', { chief: 'general D7 @van' }).draw('N6');
    expect([at(saved, 'us'), saved.order('us', { to: 'D4' }).draw('N1').ready]).toEqual([
      'D5',
      'other',
    ]);
  });
});

describe('hexes and counters', () => {
  const game = gamesOf(COUNTERS, 'hexColumns');
  const red = { them: 'foot E4', rest: 'foot I1' };
  const attack = (friends = {}, more = {}) => {
    const met = game({ us: 'foot E5', free: 'foot A8', ...friends }, red, more).pass();
    return met.order('us', { melee: 'them', with: Object.keys(friends) });
  };

  test('an odds table', () =>
    expect([attack().roll('3').asked, attack().roll('4').asked]).toEqual([
      '',
      'them must retire. Where to?',
    ]));
  test('attackers add up', () =>
    expect(attack({ a: 'foot F4' }).roll('4').look('them')).toBe('0sp'));
  test('bombardment', () => expect(attack({ gun: 'gun G4' }).roll('4').look('them')).toBe('0sp'));
  test('defence is doubled in towns', () =>
    expect(
      attack({}, { towns: ['E4'] })
        .roll('3')
        .look('us'),
    ).toBe('0sp'));
  test('advance after combat', () =>
    expect(at(attack().roll('4').answer('E3', 'Advance'), 'us')).toBe('E4'));
  test('no retreat eliminates', () =>
    expect(attack({ a: 'foot E3' }).roll('1').look('them')).toBe('0sp'));
  test('hexes', () =>
    expect(game({ us: 'foot E8' }, red).refusal('us', { to: 'H7' })).toBe('legal'));
  test('zones of control are all round', () => {
    expect(game({ us: 'foot F3', free: 'foot A8' }, red).refusal('us', { to: 'G3' })).toMatch(
      /locked/,
    );
  });
  test('terrain costs', () => {
    const towns = ['A7', 'B7', 'B8'];
    const slowed = game({ us: 'foot A8' }, red, { towns });
    expect([slowed.refusal('us', { to: 'A6' }), slowed.refusal('us', { to: 'A5' })]).toEqual([
      'legal',
      'us: It cannot reach A5.',
    ]);
  });
  test('all move, and then fight', () => {
    expect(game({ us: 'foot E6' }, red).refusal('us', { to: 'E5', melee: 'them' })).toMatch(
      /no melee in this stage/,
    );
  });
  test('contacts must attack', () =>
    expect(game({ us: 'foot E5' }, red).why({ type: 'pass' })).toMatch(/must attack/));
  test('arrivals', () => {
    expect(at(game({}, {}, { units: withLateFoot(COUNTERS) }).pass(2), 'late')).toBe('A8');
  });
  test('victory by leaving the board', () => {
    const gone = game({ us: 'foot A2' }, red, leaving).take({
      type: 'order',
      order: { unit: 'us', to: 'A1', deed: { kind: 'leave' } },
    });
    expect(gone.pass().state.verdict?.winner).toBe(0);
  });
});

test.each([QUICK, CANCELLING, MUSKET, ATTRITION, SECTIONS, ELEMENTS, CHAINS, COUNTERS])(
  'the whole of $name is played to its end, and reopens',
  (ruleset) => {
    const army = (row: number, side: string) =>
      Object.fromEntries(
        [...ruleset.unitTypes, ...ruleset.unitTypes].map(({ id }, file) => [
          side + file,
          `${id} ${'DEFCGBHA'[file]}${row}`,
        ]),
      );
    const scenario = unwrap(
      checkScenario(draftOf({ ruleset, blue: army(6, 'b'), red: army(3, 'r') })),
    );
    const players = [random, playerFor({ player: 'veteran', temperament: 'balanced' })] as const;
    const { battle, combats } = playBattle({ scenario, seed: 1, players, keepLog: true });
    expect(combats.melee + combats.shooting + combats.artillery).toBeGreaterThan(0);
    expect(new Hosted(battle).reopen().state).toEqual(battle.state);
  },
);
