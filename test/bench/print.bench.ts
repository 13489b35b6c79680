import { cpus } from 'node:os';
import { DEFAULT_OPTIONS } from '#shared/print/job';
import { unwrap } from '#shared/util/result';
import { installedFonts } from '../../src-main/cli/commands/print';
import { scenarioNamed } from '../support/shipped';

const TARGET_SECONDS = 2;

const subject = { kind: 'scenario', scenario: scenarioNamed('river-crossing') } as const;

async function timedPack() {
  const [start, used] = [performance.now(), process.cpuUsage()];
  const { printPdf } = await import('#shared/print/print');
  const job = { kind: 'pack', subject, options: DEFAULT_OPTIONS } as const;
  const pack = unwrap(await printPdf(job, await installedFonts()));
  const { user, system } = process.cpuUsage(used);
  return { ...pack, seconds: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
}

const [cold, again] = [await timedPack(), await timedPack()];
const size = `${cold.pages.length} pages, ${Math.round(cold.bytes.length / 1024)} kB`;
console.log(
  `The pack for river-crossing (${size}), on Node ${process.version}, ${cpus()[0]?.model}`,
);
console.log(
  `Cold    ${cold.seconds.toFixed(2)} s, loading the code and fonts included (target: under ${TARGET_SECONDS} s)`,
);
console.log(`Again   ${again.seconds.toFixed(2)} s`);
console.log(
  `Processor time, on all threads: ${cold.cpu.toFixed(2)} s and ${again.cpu.toFixed(2)} s`,
);
if (cold.seconds >= TARGET_SECONDS) process.exitCode = 1;
