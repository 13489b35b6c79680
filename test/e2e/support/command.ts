import { startBattle, startUmpiring } from '#shared/battle/history/history';
import type { App } from './app';
import { shipped, writeSkirmish } from './battle';
import { saveBeside } from './saves';

const apply = (effect: string, when?: string) => ({ do: 'apply', effect, when });
const rolling = (count: number) => [
  { do: 'roll', name: 'dice', count },
  { do: 'sum', name: 'score', dice: 'dice' },
];

/** The standard rules with an event deck, a command roll, a break test, and hits that need no dice. */
function commandRules() {
  const { ruleset } = shipped('scenarios/mirror');
  const cards = [
    { id: 'lull', name: 'A quiet hour', copies: 3 },
    { id: 'storm', name: 'Sudden storm', text: 'The powder is wet.', effect: 'Rain' },
  ];
  return {
    ...ruleset,
    markers: [...ruleset.markers, { id: 'rain', name: 'Rain', symbol: 'R', clears: 'turn' }],
    decks: [{ id: 'fortune', name: 'Fortune', cards }],
    orders: { groups: true },
    victory: { breakPercent: 100 },
    combat: { ...ruleset.combat, shooting: 'hit' },
    procedures: [
      { id: 'hit', name: 'Hit', steps: [apply('1 SP')] },
      { id: 'event', name: 'Event', steps: [{ do: 'draw', name: 'card', deck: 'fortune' }] },
      {
        id: 'order',
        name: 'Command roll',
        steps: [...rolling(2), apply('Hold + End command’s go', 'score > 8')],
      },
      { id: 'nerve', name: 'Break test', steps: [...rolling(1), apply('Eliminated', 'score = 1')] },
      { id: 'rout', name: 'Rout', steps: [apply('Lose', 'side.lostUnits >= 2')] },
    ],
    moments: [
      { at: 'turnStart', for: 'game', procedure: 'event' },
      { at: 'beforeAction', for: 'unit', procedure: 'order' },
      { at: 'afterLoss', for: 'unit', procedure: 'nerve' },
      { at: 'afterLoss', for: 'side', procedure: 'rout' },
    ],
  };
}

/** Saves a battle under those rules, as its first card is due. */
export function saveCommanded(app: App, umpired: boolean): string {
  const unit = (name: string, type: string, at: string, command: string | null = null) => {
    const [side, facing] = command ? [0, 'north'] : [1, 'south'];
    return { id: name.toLowerCase(), name, type, side, at, facing, command };
  };
  const commands = [
    { id: 'van', name: 'Van' },
    { id: 'wing', name: 'Wing' },
  ];
  const path = writeSkirmish(app, {
    ruleset: commandRules(),
    board: { columns: 8, rows: 8 },
    sides: [
      { name: 'Blue', edge: 'south', commands },
      { name: 'Red', edge: 'north' },
    ],
    units: [
      unit('Rifles', 'riflemen', 'A5', 'van'),
      unit('Pikes', 'spearmen', 'C6', 'van'),
      unit('Spears', 'spearmen', 'D6', 'van'),
      unit('Hussars', 'cavalry', 'G6', 'wing'),
      unit('Lancers', 'cavalry', 'H7', 'wing'),
      unit('Militia', 'spearmen', 'A3'),
      unit('Guard', 'spearmen', 'E2'),
    ],
  });
  const start = umpired ? startUmpiring : startBattle;
  return saveBeside(path, (scenario) => start(scenario, 2, { then: 'table' }));
}
