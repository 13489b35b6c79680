import { cpus } from 'node:os';
import { expected, spLost } from '#shared/combat/forecasts';
import { cancelAndGroup } from '#shared/combat/groups/mechanic';
import { heatMap } from '#shared/combat/heatMap';
import { plainStrike } from '#shared/combat/mechanic';
import { seededChance } from '#shared/dice/generator';
import { rollOut } from '#shared/dice/roll';
import { MELEE, RULES } from '../combat/tables';

const ROLLS = 10_000;
const TARGET = { seconds: 0.3, megabytes: 200 };
/** Over five standard errors of the widest cell's mean. */
const TOLERANCE = 0.06;

function timed<T>(work: () => T): { value: T; seconds: number } {
  const start = performance.now();
  const value = work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

// First, so that nothing is cached or compiled, and the peak of memory is its own.
const exact = timed(() => heatMap(MELEE, RULES, 'full').flat());
const megabytes = process.resourceUsage().maxRSS / 1024;

const loss = spLost(Infinity);
const chance = seededChance(1);
const baseline = timed(() =>
  exact.value.map(({ attack, defence }) => {
    const strike = plainStrike(attack, defence);
    let total = 0;
    for (let roll = 0; roll < ROLLS; roll++) {
      total += loss(rollOut(cancelAndGroup.resolve(MELEE, strike, RULES), chance).target);
    }
    return total / ROLLS;
  }),
);
const difference = Math.max(
  ...exact.value.map(({ forecast }, cell) =>
    Math.abs(expected(forecast, loss) - (baseline.value[cell] ?? NaN)),
  ),
);

console.log(
  `Heat map of ${exact.value.length} cells, on Node ${process.version}, ${cpus()[0]?.model}`,
);
console.log(`Exact, cold   ${exact.seconds.toFixed(3)} s (target: under ${TARGET.seconds} s)`);
console.log(
  `Peak memory   ${megabytes.toFixed(0)} MB, Node included (target: under ${TARGET.megabytes} MB)`,
);
console.log(
  `Baseline      ${baseline.seconds.toFixed(1)} s for ${ROLLS} rolls a cell through the resolver`,
);
console.log(`Ratio         ${(baseline.seconds / exact.seconds).toFixed(0)} times as fast`);
console.log(`Agreement     mean SP lost differs by at most ${difference.toFixed(3)}`);

const met =
  exact.value.every(({ forecast }) => forecast.margin === 0) &&
  exact.seconds < Math.min(TARGET.seconds, baseline.seconds) &&
  megabytes < TARGET.megabytes &&
  difference < TOLERANCE;
if (!met) process.exitCode = 1;
