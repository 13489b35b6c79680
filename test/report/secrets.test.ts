import { act, startBattle, type Battle } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import { barTo } from '#shared/battle/sequences/bars';
import { readyUnits } from '#shared/battle/sequences/sequences';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { onlookerOf } from '#shared/present/report/episodes';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import { SEQUENCE_KINDS, withSequence, type SequenceKind } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { LAYOUTS, showOf } from '../../src-renderer/player/show';
import { standardRules } from '../support/shipped';
import { orderOf } from '../support/skirmish';
import { comeback } from './duel';

/** A battle in which `secret` is the square of a plot, off-board fire and a reinforcement. */
function layOut(kind: SequenceKind, secret: string): Battle {
  const unit = (name: string, type: string, side: number, at: string) => {
    return { id: name.toLowerCase(), name, type, side, at, facing: side ? 'south' : 'north' };
  };
  const scenario = checkScenario({
    id: 'secrets',
    name: 'Secrets',
    sides: [
      { name: 'Blue', edge: 'south', briefing: `Shell ${secret}.` },
      { name: 'Red', edge: 'north' },
    ],
    turnLimit: 9,
    board: { columns: 8, rows: 8, terrain: {} },
    units: [
      unit('Mortars', 'howitzers', 0, 'D8'),
      unit('Militia', 'line-infantry', 1, 'H1'),
      { ...unit('Reserve', 'cavalry', 1, secret), name: `Reserve ${secret}`, arrives: 8 },
    ],
    offBoardFire: [{ side: 1, turn: 8, square: secret, dice: 6 }],
    ruleset: standardRules(),
  });
  return startBattle(withSequence(unwrap(scenario), kind), 1, { then: 'table' });
}

/** Each stage until the plot lands, with every roll owed first and the square in the order's reason. */
function stages(kind: SequenceKind, secret: string): Battle[] {
  const chance = seededChance(1, 1);
  const all: Battle[] = [];
  let battle = layOut(kind, secret);
  while (!battle.state.plots.some(({ turn }) => turn === battle.state.turn)) {
    all.push(battle);
    const { owed } = battle.state;
    const ready =
      !owed &&
      readyUnits(battle.state).some(
        (unit) => unit.id === 'mortars' && !barTo(battle.state, unit, 'plan'),
      );
    const order = { ...orderOf('mortars', { plan: secret }), reason: `Plot on ${secret}.` };
    const roll = owed && ({ type: 'roll', dice: chance.dice(owed.count, owed.faces) } as const);
    battle = unwrap(act(battle, roll ?? (ready ? order : { type: 'pass' }), { then: 'table' }));
  }
  return all;
}

// Whatever is the same for two different secrets can give neither away, by any field or wording.
describe.each(SEQUENCE_KINDS)('two %s battles that differ only in their secrets', (kind) => {
  const [first, second] = [stages(kind, 'D3'), stages(kind, 'E2')];
  const alike = (seen: (battle: Battle) => unknown) =>
    expect(first.map(seen)).toEqual(second.map(seen));
  const eventsOf = ({ log }: Battle) => log.flatMap(({ events }) => events);

  test('send the player screen the same bytes', () => {
    expect(first.flatMap(eventsOf).some((event) => event.type === 'reasoned')).toBe(true);
    for (const layout of LAYOUTS) {
      alike((battle) => JSON.stringify(showOf(battle, battle.log.at(-1)?.events ?? [], layout)));
    }
  });

  test('show a shared screen the same events and owed rolls', () => {
    alike((battle) => {
      const view = viewFor(onlookerOf(battle.state), battle.state);
      return [eventsFor(view, eventsOf(battle)), view.owed, view.plots, view.sequence];
    });
  });

  test('have the same report while they are being fought', () => {
    const [one, other] = [first, second].map((all) => reportPage(reportOf(all[all.length - 1])));
    expect(one).toBe(other);
  });
});

test('the briefings are in the report once the battle is over', () => {
  const battle = structuredClone(comeback().battle);
  battle.state.setting.sides[1].commands = [{ id: 'left', name: 'Left', briefing: 'Hold on.' }];
  expect(reportPage(reportOf(battle))).toMatch(/For Red’s eyes.*\nLeft: Hold on\./);
});
