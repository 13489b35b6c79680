// Each measure has a process of its own, so that it starts cold and the peak of memory is its own.
import { spawnSync } from 'node:child_process';
import { bySteps } from '#shared/combat/procedure/mechanic';
import { byId, count, sum } from '#shared/util/lists';
import { rulesWith, strikeOf } from '../procedures/rules';
import { timeOf } from './processes';
import { announce, hold } from './targets';

const MEASURES = {
  'mutual-cancelling': {
    title: '144 pairs of 1 to 12 dice',
    seconds: 0.4,
    cases: count(144).map((at) => ({
      'attacker.attack': 1 + Math.floor(at / 12),
      'defender.attack': 1 + (at % 12),
    })),
  },
  'hit-and-save': {
    title: '1 to 40 dice',
    seconds: 0.1,
    cases: count(40).map((at) => ({ 'attacker.attack': at + 1 })),
  },
};
const MEGABYTES = 200;

function measure(id: keyof typeof MEASURES): void {
  const { title, seconds: target, cases } = MEASURES[id];
  const rules = rulesWith();
  const procedure = byId(rules.procedures, id);
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const forecasts = cases.map((set) =>
    bySteps.forecast(procedure, strikeOf(rules, set), rules, 'full'),
  );
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuStart);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const exact = forecasts.filter(
    ({ margin, outcomes }) =>
      margin === 0 && Math.abs(sum(outcomes.map(({ probability }) => probability)) - 1) < 1e-10,
  ).length;

  announce(`${id}, ${title}`);
  const time = timeOf({ seconds, cpuSeconds: (user + system) / 1e6 }, 3);
  hold('Cold', time, `under ${target} s`, seconds < target);
  const memory = `${megabytes.toFixed(0)} MB`;
  hold('Peak memory, Node included', memory, `under ${MEGABYTES} MB`, megabytes < MEGABYTES);
  hold('Exact, and adding up to 1', `${exact} of ${cases.length}`, 'all', exact === cases.length);
}

const [script, wanted] = process.argv.slice(1);
if (wanted in MEASURES) measure(wanted as keyof typeof MEASURES);
else {
  for (const id of Object.keys(MEASURES)) {
    const { status } = spawnSync(process.execPath, [script, id], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
