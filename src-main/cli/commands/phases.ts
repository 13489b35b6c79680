import { shippedCharts } from '#shared/files/shippedRules';
import { type Actor, type Chart, phasePlan } from '#shared/rules/schema/chart';
import { type Result, fail, ok } from '#shared/util/result';
import { counted } from '#shared/util/words';
import { type OutputOptions, print, refuse } from '../output';
import { parseWhole } from './numbers';
import { findPart, readSource } from './sources';

export interface PhasesOptions extends OutputOptions {
  chart: string;
  initiative: string;
  shift?: string;
  name?: string;
}

function parseList(text: string, option: string, range: [number, number]): Result<number[]> {
  const numbers: number[] = [];
  for (const word of text.match(/[^\s,;]+/g) ?? [text]) {
    const number = parseWhole(word, option, range);
    if (!number.ok) return number;
    numbers.push(number.value);
  }
  return ok(numbers);
}

function parseActors({ initiative, shift }: PhasesOptions): Result<Actor[]> {
  const initiatives = parseList(initiative, '--initiative', [0, 999]);
  if (!initiatives.ok) return initiatives;
  const { length } = initiatives.value;
  const shifts = shift === undefined ? null : parseList(shift, '--shift', [-99, 99]);
  if (shifts && !shifts.ok) return shifts;
  if (shifts && shifts.value.length !== length) {
    return fail(
      'bad-option',
      `Give ${counted(length, 'shift')}, one for each Initiative.`,
      '--shift',
    );
  }
  return ok(initiatives.value.map((one, at) => ({ initiative: one, shift: shifts?.value[at] })));
}

async function importedCharts(fileName: string): Promise<Result<Chart[]>> {
  const { importCharts } = await import('#shared/import/chart');
  const read = await readSource(fileName, (bytes) => importCharts(bytes, { fileName }));
  return read.ok ? ok(read.value.charts) : read;
}

export async function phases(options: PhasesOptions): Promise<void> {
  const actors = parseActors(options);
  if (!actors.ok) return refuse(actors);
  const chart = await findPart(
    {
      noun: 'chart',
      shipped: shippedCharts(),
      within: ({ charts, sequence }) => ({
        parts: charts,
        inUse: sequence.kind === 'phased' ? sequence.chart : undefined,
      }),
      imported: importedCharts,
    },
    options.chart,
    options.name,
  );
  if (!chart.ok) return refuse(chart, options.chart);
  const plan = phasePlan(chart.value, actors.value).map(({ phase, declare }) => ({
    phase,
    declare: declare.map(({ initiative }) => initiative),
  }));
  print({ phases: plan }, options, () =>
    [
      'Phase  Declares, first to last',
      ...plan.map(
        ({ phase, declare }) => `${String(phase).padStart(5)}  ${declare.join(', ') || '–'}`,
      ),
    ].join('\n'),
  );
}
