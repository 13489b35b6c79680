import {
  anyEffect,
  anyLoss,
  fallsBack,
  gainsMarker,
  spLost,
  type Measure,
} from '#shared/combat/forecasts';
import type { NamedList } from '#shared/rules/schema/fields';
import type { Choice } from '../../ui/form/slot';

interface NamedMeasure extends Choice<string> {
  /** Its average is a chance, and not a mean. */
  isChance: boolean;
  measure: Measure;
}

const TYPICAL_SP = 6;

export const SP_LOST = spLost(TYPICAL_SP);

export function measuresOf(markers: NamedList): [NamedMeasure, ...NamedMeasure[]] {
  const chance = (value: string, what: string, measure: Measure): NamedMeasure => ({
    value,
    label: `Chance of ${what} (%)`,
    isChance: true,
    measure,
  });
  return [
    chance('effect', 'any effect', anyEffect),
    chance('loss', 'losing SP', anyLoss),
    { value: 'sp', label: `Mean SP lost, of ${TYPICAL_SP}`, isChance: false, measure: SP_LOST },
    chance('back', 'falling back', fallsBack),
    ...markers.map(({ id, name }) => chance(`marker ${id}`, name, gainsMarker(id))),
  ];
}

/** The first measure stands in for one whose marker has been deleted. */
export function measureFor(markers: NamedList, key: string): NamedMeasure {
  const measures = measuresOf(markers);
  return measures.find(({ value }) => value === key) ?? measures[0];
}
