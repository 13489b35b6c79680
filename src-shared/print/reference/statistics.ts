import { mechanicOf } from '../../combat/mechanics';
import type { Attack } from '../../rules/schema/modifier';
import { membersFight } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import type { Counter } from '../../rules/schema/values';
import { figure, present, sentences } from '../../util/words';
import { startOf } from './counters';
import { isRead, usesInitiative, type Usage } from './usage';

export interface Statistic {
  head: string;
  /** For a label or a narrow table. */
  short: string;
  /** Empty where the type has none. */
  of: (type: UnitType) => string;
  /** Given where it is a counter's starting value, which a unit's own papers track. */
  counter?: Counter;
}

/** `TH` for To hit, or at `least` so many letters of one word: as many as tell it from the `taken`. */
function abbreviated(name: string, least: number, taken: readonly string[]): string {
  const words = name
    .trim()
    .split(/[\s-]+/)
    .map((word) => Array.from(word));
  const letters = words.flat();
  const tries = [
    words.length > 1
      ? words
          .map(([initial]) => initial)
          .join('')
          .toUpperCase()
      : '',
    ...[least, 3, 4, 5].map((length) => letters.slice(0, length).join('')),
  ];
  return tries.find((one) => one && !taken.includes(one)) ?? name;
}

/** The author's stats that are read or set, and the counters that each unit has. */
function authorsStatistics(usage: Usage): Statistic[] {
  const { stats, counters } = usage.ruleset;
  const all = [
    ...stats
      .filter(
        ({ id }) =>
          isRead(usage, 'stat', id) || usage.types.some((type) => type.stats?.[id] !== undefined),
      )
      .map(({ id, name, default: usual }) => ({
        head: name,
        of: (type: UnitType) => figure(type.stats?.[id] ?? usual),
      })),
    ...counters
      .filter(({ of }) => of === 'unit')
      .map((counter) => ({
        head: counter.name,
        counter,
        of: (type: UnitType) => `${startOf(counter, type)}`,
      })),
  ];
  const taken = ['SP', 'HP', 'Mv', 'Mel', 'Sh', 'Bom', 'Mor', 'In', 'Lv'];
  return all.map((one) => {
    const least = all.length > 3 ? 2 : one.head.length > 4 ? 3 : 4;
    const short = abbreviated(one.head, least, taken);
    taken.push(short);
    return { ...one, short };
  });
}

/** The values that matter to these types under these rules. */
export function statisticsOf(usage: Usage, types: readonly UnitType[]): Statistic[] {
  const { ruleset, technologyGap, fought, rallies } = usage;
  const usesMorale = rallies || fought.some((table) => !mechanicOf(table).parties);
  // Where a party fights with its members, only its range still counts.
  const valueOf = (type: UnitType, attack: Attack, value: number): string => {
    if (value === 0) return '';
    return type.party && membersFight(ruleset, type, attack) ? 'AP' : `${value}`;
  };
  const reach = (value: string, range: number): string => value && `${value}/${range}`;
  const all = present<Statistic>([
    { head: 'Move', short: 'Mv', of: ({ move }) => `${move}` },
    { head: 'Melee', short: 'Mel', of: (type) => valueOf(type, 'melee', type.melee) },
    {
      head: 'Shoot',
      short: 'Sh',
      of: (type) => reach(valueOf(type, 'shooting', type.shooting), type.shootingRange),
    },
    {
      head: 'Bombard',
      short: 'Bom',
      of: (type) => reach(valueOf(type, 'bombardment', type.bombard), type.bombardRange),
    },
    usesMorale && { head: 'Morale', short: 'Mor', of: ({ morale }) => `${morale}` },
    (usesInitiative(usage) || isRead(usage, 'builtIn', 'initiative')) && {
      head: 'Initiative',
      short: 'In',
      of: ({ initiative }) => `${initiative}`,
    },
    (technologyGap || isRead(usage, 'builtIn', 'level')) && {
      head: 'Level',
      short: 'Lv',
      of: ({ level }) => `${level ?? '*'}`,
    },
    ...authorsStatistics(usage),
  ]);
  return all.filter(({ of }) => types.some((type) => of(type) !== ''));
}

/** `Mv Move, Mel Melee.` */
export function abbreviationsKey(statistics: readonly Statistic[]): string {
  const pairs = statistics.flatMap(({ head, short }) =>
    short === head ? [] : `${short}\u00a0${head}`,
  );
  return pairs.length > 0 ? `${pairs.join(', ')}.` : '';
}

export function statisticsKey(statistics: Statistic[], types: readonly UnitType[]): string {
  const has = (head: string): boolean => statistics.some((one) => one.head === head);
  return sentences(
    (has('Shoot') || has('Bombard')) && 'Ranged attacks read value/range.',
    has('Level') &&
      types.some(({ level }) => level === null) &&
      '* The highest level of its army’s units that have come on.',
    statistics.some(({ of }) => types.some((type) => of(type).startsWith('AP'))) &&
      'AP: add up its members’ attack power.',
    has('Initiative') &&
      types.some(({ party }) => party?.members.some(({ initiative }) => initiative !== null)) &&
      'A party has the Initiative of its slowest standing member.',
  );
}
