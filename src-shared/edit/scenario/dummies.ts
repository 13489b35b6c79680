import { gridOf } from '../../grid/grid';
import { BLANK_TYPE, numberedBases } from '../../rules/blankBase';
import type { Dummy } from '../../rules/schema/scenario';
import type { ScenarioDraft, UnitDraft } from './draft';

/** Dummies have no ids, so each is given one from its place in the list, which no name would give a unit. */
export function dummyId(index: number): string {
  return `dummy--${index}`;
}

/** Dummies take up room and are moved about as units are, so here they stand among them. */
export function unitsAndDummies({ units, dummies }: ScenarioDraft): UnitDraft[] {
  if (!dummies) return units;
  const decoys = dummies.map((dummy, index): UnitDraft => ({
    ...{ ...dummy, id: dummyId(index), name: 'Dummy' },
    ...{ type: BLANK_TYPE, arrives: null, concealed: 'blank' },
  }));
  return [...units, ...decoys];
}

export function isDummy({ type }: Pick<UnitDraft, 'type'>): boolean {
  return type === BLANK_TYPE;
}

/** The unit or the dummy itself, to be changed. */
export function placingOf(draft: ScenarioDraft, id: string): Dummy | undefined {
  return (
    draft.units.find((unit) => unit.id === id) ??
    draft.dummies?.find((_, index) => dummyId(index) === id)
  );
}

/** By id, the number that each blank base will have in a battle and on paper. */
export function blankNumbers(draft: ScenarioDraft): Map<string, number> {
  const grid = gridOf(draft.board);
  const rank = ({ at, arrives }: UnitDraft): number =>
    arrives === null && grid.has(at) ? grid.cellOf(at) : grid.all.length;
  return new Map(
    numberedBases(unitsAndDummies(draft), rank).map(([{ id }, number]) => [id, number]),
  );
}

export function hasFog(draft: ScenarioDraft): boolean {
  return unitsAndDummies(draft).some(({ concealed }) => concealed);
}
