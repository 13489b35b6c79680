import type { Formula } from '../../../rules/formulas/parse';
import { formulaSchema } from '../../../rules/schema/values';
import { validFields } from '../../../rules/validate/findings';
import { listed, present, sentences } from '../../../util/words';
import type { Passage } from '../../views';
import { describeFace } from '../faces';
import { FORMULA_FIELDS, hasEffects } from '../schema';
import { namedDieOf } from './dice';
import { numberIn, operandsOf } from './formulas';
import type { Glossary } from './glossary';

// What a player must know besides the steps. Each thing is said only where it can matter.

const factNotes = (squares: string): Record<string, string | undefined> => ({
  range: `Range is in ${squares}, and is 1 in a melee.`,
  cover: 'Cover is 0 in the open and 1 in cover, unless the terrain gives more.',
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
    isBoth && 'The target uses its own value of the same kind, and its own modifiers.',
    defence &&
      (glossary.nameOf(defence) === defence.name
        ? 'Defence is Morale, with its Defence modifiers.'
        : 'Give Morale its Defence modifiers.'),
  );
}

/** How to read the steps, or nothing if they need no help. */
export function readingNote(glossary: Glossary): string {
  const { steps, program } = glossary;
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
  const notes = factNotes(glossary.fights.squareWords[1]);
  const isShifted = formulasIn(glossary, ['rowShift', 'columnShift']).length > 0;
  return sentences(
    poolsNote(glossary),
    ...new Set(program.inputs.map(({ kind, id }) => kind === 'fact' && notes[id])),
    mayBeNegative && 'A number of dice or of results below 1 is none.',
    divisors.some((one) => !numberIn(one)) && 'Dividing by 0 gives 0.',
    (hasEnds || isWorkedOut) && 'Beyond either end of a table, use the end row or column.',
    isShifted && 'A shift stops at the table’s edge.',
    steps.slice(0, -1).some(hasEffects) && 'All results take effect together, after the last step.',
  );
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
