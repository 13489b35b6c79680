import { describeContender } from '#shared/opponent/players';
import {
  type Figures,
  type LikelyRange,
  type Rate,
  describeBalance,
  describeExample,
  describeInterval,
  sideNamesOf,
} from '#shared/playtest/figures';
import type { Playtest } from '#shared/playtest/playtest';
import { EXAMPLES, type Example } from '#shared/playtest/tally';
import { SIDES } from '#shared/rules/schema/side';
import { sum } from '#shared/util/lists';
import { counted, roundPercent } from '#shared/util/words';

const DEADLIEST = 5;

/** The first column is words, and the rest are figures. */
function aligned(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join('   ')).join('\n');
}

function rateRow(label: string, rate: Rate): string[] {
  return [label, roundPercent(rate.share), describeInterval(rate)];
}

function spreadRow(label: string, { mean, low, high }: LikelyRange): string[] {
  return [label, mean.toFixed(1), `${low} to ${high}`];
}

export function describePlaytest(
  { subject, players, seed }: Playtest,
  figures: Figures,
  seeds: Partial<Record<Example, number>>,
): string {
  const { games, rates, attacks, units, deaths } = figures;
  const names = sideNamesOf(subject);
  const title = 'scenario' in subject ? subject.scenario.name : subject.ruleset.name;
  const battles = counted(games, 'scenario' in subject ? 'battle' : 'quick battle');
  const worst = deaths
    .slice(0, DEADLIEST)
    .map(({ square, counts }) => `${square} ${(sum(counts) / games).toFixed(2)}`);
  const examples = EXAMPLES.filter((kind) => kind in seeds);
  return [
    `${title}: ${battles} from seed ${seed}\n${describeBalance(figures, names)}`,
    aligned([
      ['Result', 'Share', '95% sure'],
      ...SIDES.map((side) =>
        rateRow(`${names[side]} won (${describeContender(players[side])})`, rates.wins[side]),
      ),
      rateRow('Drawn', rates.draws),
      rateRow('An army broke', rates.broken),
    ]),
    aligned([
      ['Length', 'Mean', '9 in 10'],
      spreadRow('Turns', figures.turns),
      spreadRow('Dice rolls', figures.rolls),
    ]),
    aligned([
      ['In a battle', 'Combats', 'SP lost'],
      ...attacks.map(({ kind, combats, spLost }) => [kind, combats.toFixed(1), spLost.toFixed(1)]),
    ]),
    aligned([
      ['Unit', 'SP', 'Lost', 'Inflicted', 'Destroyed'],
      ...units.map(({ name, side, startSp, lost, inflicted, destroyed }) => [
        side === null || name.startsWith(names[side]) ? name : `${name} (${names[side]})`,
        ...[startSp.toFixed(0), lost.toFixed(1), inflicted.toFixed(1), roundPercent(destroyed)],
      ]),
    ]),
    ...(worst.length > 0 ? [`Units destroyed in a battle, by square: ${worst.join(', ')}`] : []),
    aligned([
      [`Replay with play${'ruleset' in subject ? ' --quick' : ''}`, '--seed'],
      ...examples.map((kind) => [describeExample(kind, names), String(seeds[kind])]),
    ]),
  ].join('\n\n');
}
