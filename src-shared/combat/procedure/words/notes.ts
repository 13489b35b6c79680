import type { Input } from '../../../rules/formulas/inputs';
import type { Formula } from '../../../rules/formulas/parse';
import { formulaSchema } from '../../../rules/schema/values';
import { validFields } from '../../../rules/validate/findings';
import { listed, present, sentences } from '../../../util/words';
import type { Passage } from '../../views';
import { describeFace } from '../faces';
import { FORMULA_FIELDS, hasEffects } from '../schema';
import { namedDieOf } from './dice';
import type { Glossary } from './glossary';
import { numberIn, operandsOf } from './shapes';

// What a player must know besides the steps. Each thing is said only where it can matter.

const factNotes = (squares: string): Record<string, string | undefined> => ({
  range: `Range is in ${squares}, and is 1 in a melee.`,
  cover: 'Cover is 0 in the open and 1 in cover, unless the terrain gives more.',
  commanderDistance:
    'A unit’s commander is the nearest of its own command or, if that has none, of its side. With none at all, the distance is 99.',
  moved: 'Distance moved is measured from where the unit began its move.',
});

function partsOf(formula: Formula): Formula[] {
  return [formula, ...(formula.kind === 'operation' ? formula.of.flatMap(partsOf) : [])];
}

function formulasIn(glossary: Glossary, fields: readonly string[]): Formula[] {
  return glossary.steps.flatMap((step, at) =>
    fields
      .flatMap((field) => validFields(step, field, formulaSchema))
      .map(({ value }) => glossary.parse(value, at)),
  );
}

function poolsNote(glossary: Glossary): string {
  const { program, fights } = glossary;
  const [attack, defence] = ['attack', 'defence'].map((id) =>
    program.inputs.find((one) => one.kind === 'pool' && one.id === id),
  );
  const values = listed(fights.values, 'or') || 'Melee, Shooting or Bombard';
  const isBoth = program.inputs.some(
    ({ kind, id, role }) => kind === 'pool' && id === 'attack' && role === 'defender',
  );
  const which = fights.values.length === 1 ? '' : ', whichever the attacker is using';
  return sentences(
    attack &&
      (glossary.nameOf(attack) === attack.name
        ? `Attack is ${values}${which}, with its Attack modifiers.`
        : `Give ${values} its Attack modifiers.`),
    isBoth &&
      !glossary.cast.subject &&
      'The target uses its own value of the same kind, and its own modifiers.',
    defence &&
      (glossary.nameOf(defence) === defence.name
        ? 'Defence is Morale, with its Defence modifiers.'
        : 'Give Morale its Defence modifiers.'),
  );
}

/** What some values of a unit or a force mean. */
export function notesOnValues(inputs: readonly Input[], squares: string): string[] {
  const notes = inputs.map(({ kind, id, of }) => {
    if (!of) return kind === 'fact' && factNotes(squares)[id];
    if (kind === 'stat' || kind === 'builtIn')
      return 'A commander’s value is the best of several, or 0 with none on the table.';
    return kind === 'marker' && of !== 'game' && `A ${of} is marked only while all its units are.`;
  });
  return [...new Set(present(notes))];
}

/** Whether a later step reads something that an earlier one may have changed. */
function readsOwnResults({ program: { inputs, possible } }: Glossary): boolean {
  return inputs.some(({ kind, id }) =>
    possible.some(({ counters = {}, directions = [], spLoss, spRegained }) =>
      kind === 'counter'
        ? id in counters || directions.some((one) => 'counter' in one && one.counter === id)
        : ['sp', 'lostSp'].includes(id) && (spLoss > 0 || spRegained !== undefined),
    ),
  );
}

/** How to read the steps, a sentence at a time. */
export function readingNotes(glossary: Glossary): string[] {
  const { steps, program, cast } = glossary;
  const parts = formulasIn(
    glossary,
    FORMULA_FIELDS.filter((field) => field !== 'die'),
  ).flatMap(partsOf);
  const divisors = parts.flatMap((part) => operandsOf(part, '/').slice(1));
  const mayBeNegative = formulasIn(glossary, ['count', 'times']).some(
    (one) => !glossary.each(one) && partsOf(one).some((part) => operandsOf(part, '-').length > 0),
  );
  const reads = program.instructions.filter((step) => step.do === 'read');
  const hasEnds = reads.some(
    ({ table }) => table.rows.filter(({ from, to }) => from === null || to === null).length < 2,
  );
  const isWorkedOut = steps.some(
    (step) => step.do === 'read' && (step.ratio ?? step.column) !== undefined,
  );
  const isShifted = formulasIn(glossary, ['rowShift', 'columnShift']).length > 0;
  const isForce = cast.subject !== null && cast.subject !== 'unit';
  const isTogether =
    steps.slice(0, -1).some(hasEffects) && (!cast.subject || readsOwnResults(glossary));
  return present([
    poolsNote(glossary),
    ...notesOnValues(program.inputs, glossary.fights.squareWords[1]),
    mayBeNegative && 'A number of dice or of results below 1 is none.',
    divisors.some((one) => !numberIn(one)) && 'Dividing by 0 gives 0.',
    (hasEnds || isWorkedOut) && 'Beyond either end of a table, use the end row or column.',
    isShifted && 'A shift stops at the table’s edge.',
    isForce &&
      program.possible.some(({ markers }) => markers.length > 0) &&
      'A marker that is given to every unit goes on any reserves too.',
    isTogether && 'All results take effect together, after the last step.',
  ]);
}

export function namedDiceIn(glossary: Glossary): Passage[] {
  const dice = glossary.steps.map((step) => step.do === 'roll' && namedDieOf(step, glossary));
  return [...new Set(present(dice))].map(({ name, faces, notes }) => ({
    kind: 'rule',
    lead: name,
    text: sentences(
      `Its faces are ${listed(faces.map(describeFace))}. On a plain d${faces.length}, number them in that order.`,
      notes.trim(),
    ),
  }));
}
