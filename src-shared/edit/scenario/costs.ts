import { pointsOf } from '../../rules/points';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { sum } from '../../util/lists';
import type { ScenarioDraft, UnitDraft } from './draft';
import { typeOfUnit } from './units';

export interface Costs {
  total: number;
  ofType: (type: UnitType) => number;
  ofUnit: (unit: UnitDraft) => number;
  /** `null` for the units under no command. */
  ofCommand: (command: string | null) => number;
}

/** A side's points. A type with no level of its own is priced at the army's highest. */
export function costsOf(draft: ScenarioDraft, side: Side): Costs {
  const army = draft.units.filter((unit) => unit.side === side);
  const level = Math.max(1, ...army.map((unit) => typeOfUnit(draft, unit)?.level ?? 1));
  const ofType = (type: UnitType): number => pointsOf(draft.ruleset, type, level);
  const ofUnit = (unit: UnitDraft): number => {
    const type = typeOfUnit(draft, unit);
    return type ? ofType(unit.party ? { ...type, party: unit.party } : type) : 0;
  };
  return {
    total: sum(army.map(ofUnit)),
    ofType,
    ofUnit,
    ofCommand: (command) => sum(army.filter((unit) => unit.command === command).map(ofUnit)),
  };
}
