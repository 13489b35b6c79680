import { failAll, type Failure, type Problem } from '../../util/result';
import { quoted } from '../../util/words';
import { valueAt, type Findings, type Path } from './findings';

const MOST_PROBLEMS = 100;

/** What one item of each list is called. */
const ITEMS = new Map(
  Object.entries({
    battles: 'battle',
    cards: 'card',
    cells: 'cell',
    charts: 'chart',
    columns: 'column',
    commands: 'command',
    counters: 'counter',
    decks: 'deck',
    dummies: 'dummy',
    effects: 'effect',
    endings: 'ending',
    events: 'event',
    legend: 'legend entry',
    log: 'log entry',
    markers: 'marker',
    members: 'member',
    modifiers: 'modifier',
    moments: 'moment',
    objectives: 'objective',
    offBoardFire: 'off-board fire',
    plots: 'plot',
    procedures: 'procedure',
    rolls: 'roll',
    rows: 'row',
    sides: 'side',
    stages: 'stage',
    stats: 'stat',
    steps: 'step',
    tables: 'table',
    terrain: 'terrain',
    traits: 'trait',
    units: 'unit',
    unitTypes: 'unit type',
    when: 'condition',
    won: 'win for side',
  }),
);

function titleOf(item: unknown): string | undefined {
  return ['name', 'label', 'title', 'code']
    .map((key) => valueAt(item, [key]))
    .find((title): title is string => typeof title === 'string' && title.trim() !== '');
}

/** A path as a user would look for it: `unit "Archers", facing`. Items count from 1. */
export function placeOf(draft: unknown, path: Path): string {
  const words: string[] = [];
  path.forEach((key, depth) => {
    const list = String(path[depth - 1]);
    const title = titleOf(valueAt(draft, path.slice(0, depth + 1)));
    if (typeof key === 'string' && !(list === 'units' && title)) {
      words.push(key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
      return;
    }
    const noun = list === 'dice' && title ? 'die' : ITEMS.get(list);
    if (noun) words.pop();
    // Steps are known by their numbers, and only some have names.
    const called = title && noun !== 'step' ? quoted(title) : Number(key) + 1;
    words.push(
      `${noun ?? 'item'} ${called}${title && noun === 'step' ? ` (${quoted(title)})` : ''}`,
    );
  });
  return words.join(', ');
}

/** Every finding with its place in words, or `null` when there is none. */
export function refusalOf(draft: unknown, ...checks: Findings[]): Failure | null {
  const problems: Problem[] = [];
  for (const findings of checks) {
    for (const finding of findings) {
      if (problems.length === MOST_PROBLEMS) {
        const message = `There are more problems than these ${MOST_PROBLEMS}. Mend them first.`;
        return failAll([...problems, { code: 'more', message }]);
      }
      const place = placeOf(draft, finding.path);
      problems.push(place === '' ? finding : { ...finding, place });
    }
  }
  return problems.length > 0 ? failAll(problems) : null;
}
