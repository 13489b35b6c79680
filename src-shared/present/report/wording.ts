import { listed } from '../../util/words';
import { type LuckTally, surplus } from './luck';
import type { ArmyReport, Report } from './report';
import type { RosterUnit } from './rosters';

// What the web page and the PDF both say.

export const LUCK_NOTE =
  'Expected is the average over all the ways that each roll could have fallen, given the pools and tables of the time. Only losses to the dice count: not a blocked fall-back’s penalty, nor a ruling.';

export function describeLosses(army: ArmyReport, { end }: Report): string {
  const { lostSp, uncountedSp, breakPoint, counts } = army;
  // Said of every unfinished battle, so that it gives nothing away.
  const proviso = end.verdict ? '' : ', not counting any units still to come';
  const losses = `Lost ${lostSp + uncountedSp} ${counts}; its break point is ${breakPoint}${proviso}.`;
  if (uncountedSp === 0) return losses;
  return `${losses} The ${uncountedSp} lost by units that the host took out did not count towards it.`;
}

const MOST_NAMED = 3;

export function describeState({ sp, markers, down }: RosterUnit): string {
  if (sp === 0) return 'Lost';
  const fallen = down.length > MOST_NAMED ? `${down.length}` : listed(down);
  return [...markers, ...(fallen ? [`${fallen} down`] : [])].join(', ');
}

export function describeFate(unit: RosterUnit, { fates }: ArmyReport): string {
  return fates.get(unit.id) ?? describeState(unit);
}

/** Label, actual, expected and the difference. */
export function luckRows({ luck, counts }: ArmyReport): [string, string, string, string][] {
  const row = (label: string, tally: LuckTally): [string, string, string, string] => {
    const edge = Math.round(surplus(tally) * 10) / 10;
    const sign = ['−', '', '+'][Math.sign(edge) + 1] ?? '';
    return [label, `${tally.actual}`, tally.expected.toFixed(1), sign + Math.abs(edge).toFixed(1)];
  };
  const { inflicted, rallies } = luck;
  return [
    row(`${counts} inflicted`, inflicted),
    ...(rallies.tried > 0 ? [row(`Rallies, of ${rallies.tried}`, rallies)] : []),
  ];
}
