import type { Chance } from '#shared/dice/generator';
import { MOMENT_TIMES, subjectsAt } from '#shared/rules/schema/moment';
import { ATTACK_ACTIONS, ORDER_PARTS } from '#shared/rules/schema/order';
import { rulesWithSequence, SEQUENCE_KINDS } from '#shared/rules/schema/sequence';
import { scenarioNamed } from '../support/shipped';
import { apply, rolling } from './game';

const EFFECTS = [
  ...[
    '1 SP',
    'Retire',
    'Retreat 2',
    'Eliminated',
    'Regain 1 SP',
    'Disordered',
    'Remove Disordered',
    'Rain',
  ],
  ...[
    'Hold',
    '2 extra moves',
    'Act again',
    'Shoot',
    'End command’s go',
    'End side’s go',
    'End turn',
    'Arrive',
  ],
  ...[
    'Orders +d3',
    'Orders = 2',
    '1 SP or Retire',
    'Shoot or Hold',
    'Enemy: 1 SP',
    'Enemy: Retire',
    'Enemy: Hold',
  ],
  ...[
    'Side: Rain',
    'Command: Hold',
    'One unit: 1 SP',
    'One enemy unit: Retire',
    '"Words"',
    'd3 units arrive',
    'Pursue',
  ],
];
const ENDINGS = ['Win', 'Lose', 'End battle'];

/** `mirror` with commands and reserves, under any mix of moments, budgets, stages and decks. */
export function anyCommand({ die, pick }: Chance) {
  const toss = () => die(2) === 1;
  const some = <T>(items: readonly T[]) => [...new Set([pick(items), ...items.filter(toss)])];
  const draft = scenarioNamed('mirror');
  draft.turnLimit = 5;
  for (const side of draft.sides) side.commands = ['left', 'right'].map((id) => ({ id, name: id }));
  for (const unit of draft.units) {
    unit.command = pick(['left', 'right', null]);
    if (die(6) === 1) unit.arrives = pick(['called', 2]);
  }
  const rules = (draft.ruleset = rulesWithSequence(
    draft.ruleset,
    toss() ? 'stages' : pick(SEQUENCE_KINDS),
  ));
  rules.markers.push({
    id: 'rain',
    name: 'Rain',
    symbol: 'R',
    moveLimit: 1,
    clears: pick(['turn', 'activation', 'rally']),
  });
  rules.counters.push({
    id: 'orders',
    name: 'Orders',
    of: pick(['unit', 'command', 'side', 'game']),
    start: die(6),
    resets: toss(),
  });
  rules.orders = {
    groups: toss(),
    ...(toss() && { counter: 'orders', actions: some(ORDER_PARTS) }),
  };
  const cards = (more: () => object) =>
    [1, 2, 3, 4].map((value) => ({
      id: `c${value}`,
      name: `Card ${value}`,
      value,
      copies: 2,
      effect: toss() ? pick(EFFECTS) : '',
      ...more(),
    }));
  const scope = () =>
    pick([
      {},
      { units: die(3) },
      { sections: some(['left', 'centre', 'right']) },
      { command: 'left' },
      { side: die(2) - 1 },
    ]);
  rules.decks = [
    {
      id: 'pack',
      name: 'Pack',
      of: pick(['game', 'side']),
      cards: cards(() => ({ reshuffles: die(8) === 1 })),
    },
    { id: 'hand', name: 'Hand', hand: 2, of: pick(['game', 'side']), cards: cards(scope) },
    {
      id: 'cup',
      name: 'Cup',
      commands: 1,
      reshuffle: pick(['empty', 'turn']),
      cards: cards(scope).slice(0, die(2)),
    },
  ];
  if (rules.sequence.kind === 'stages') {
    rules.sequence.stages = Array.from({ length: die(4) }, (_, at) => {
      const [who, allows] = [
        pick(['first', 'second', 'both', 'both', 'card']),
        toss() ? [...ORDER_PARTS] : some(ORDER_PARTS),
      ];
      const deck = who === 'card' ? 'cup' : pick(['hand', 'pack', undefined, undefined]);
      const compulsory = ATTACK_ACTIONS.filter((kind) => allows.includes(kind) && toss());
      return {
        name: `Stage ${at}`,
        who,
        allows,
        compulsory,
        atOnce: die(4) === 1,
        ...(deck && { deck }),
      };
    });
  }
  for (let at = die(5); at >= 0; at--) {
    const time = pick(Object.keys(MOMENT_TIMES));
    const subject = pick(subjectsAt(time));
    const chance = toss() ? rolling() : [{ do: 'draw', name: 'score', deck: 'pack' }];
    const ending =
      subject !== 'game' && die(5) === 1 ? [apply(pick(ENDINGS), 'side.lostUnits >= 3')] : [];
    const steps = [
      ...chance,
      apply(pick(EFFECTS), 'score <= 2'),
      apply(pick(EFFECTS), 'score = 4'),
      ...ending,
    ];
    rules.procedures.push({ id: `p${at}`, name: `Moment ${at}`, steps });
    rules.moments.push({ at: time, for: subject, procedure: `p${at}` });
  }
  return draft;
}
