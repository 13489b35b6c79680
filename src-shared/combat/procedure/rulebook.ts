import type { FightRole, Input } from '../../rules/formulas/inputs';
import { multiplyHarm } from '../../rules/schema/effect';
import { count } from '../../util/lists';
import { figure, present, sentences } from '../../util/words';
import { harmsIn, readCell } from '../cells';
import type { MethodRules, OddsGrid } from '../mechanic';
import type { Passage } from '../views';
import type { Procedure } from './schema';
import { strikeWith } from './strikes';
import { describeValues, exampleOf } from './words/example';
import { Glossary } from './words/glossary';
import { namedDiceIn, readingNotes } from './words/notes';
import { stepsInWords } from './words/steps';

/** The odds by the first value that it reads of each unit, with any other at its typical one. */
function oddsGrid(glossary: Glossary): OddsGrid {
  const { program, fights } = glossary;
  const axisOf = (
    role: FightRole,
    length: number,
  ): { name: string; points: [Input, number][][] } => {
    const input = program.inputs.find(
      (one) => one.role === role && ['pool', 'stat', 'builtIn'].includes(one.kind),
    );
    if (!input) return { name: '', points: [[]] };
    const typical = Math.floor(fights.typical(input));
    const least = Math.max(Math.min(typical, 1), typical - Math.floor(length / 2));
    return {
      name: glossary.nameOf(input),
      points: count(length).map((at) => [[input, least + at]]),
    };
  };
  const [down, across] = [axisOf('attacker', 7), axisOf('defender', 5)];
  const varied = [down, across].flatMap(({ points }) => points.flat().map(([input]) => input));
  const others = program.inputs
    .filter((input) => !varied.includes(input))
    .map((input) => [input, fights.typical(input)] as const);
  const labelOf = ([set]: [Input, number][]): string => (set ? figure(set[1]) : '');
  const axes = present([
    down.name && `the attacker’s ${down.name}`,
    across.name && `the target’s ${across.name}`,
  ]);
  return {
    caption: sentences(
      `${axes.join(' v ') || 'any fight'}.`,
      describeValues(glossary, others),
    ).slice(0, -1),
    heads: [
      down.name,
      ...across.points.map((point) => (across.name ? `v ${labelOf(point)}` : 'Chance')),
    ],
    rows: down.points.map((row) => ({
      label: labelOf(row),
      strikes: across.points.map((column) => strikeWith([...others, ...row, ...column])),
    })),
  };
}

export const procedureRulebook: MethodRules<Procedure> = {
  harms: ({ steps }, names) =>
    steps.flatMap((step) => {
      const cell = step.do === 'apply' && readCell([], step.effect, names);
      if (!cell) return [];
      const harms = harmsIn([...cell.attacker, ...cell.defender]);
      // Applied more than once, a fall-back may be of several squares.
      return (step.times ?? 1) === 1 ? harms : harms.map((harm) => multiplyHarm(harm, 2));
    }),
  variant: ({ id }) => id,
  procedure([{ name, steps, notes }], rules, fights) {
    const glossary = new Glossary(steps, rules, fights);
    const note = sentences(...readingNotes(glossary), notes.trim());
    return present<Passage>([
      { kind: 'steps', steps: stepsInWords(glossary) },
      note && { kind: 'note', text: note },
      ...namedDiceIn(glossary),
      { kind: 'example', title: `Example of ${name}`, lines: exampleOf(glossary) },
    ]);
  },
  odds: ({ steps }, rules, fights) => oddsGrid(new Glossary(steps, rules, fights)),
};
