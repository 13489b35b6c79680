import {
  type Measure,
  anyEffect,
  anyLoss,
  fallsBack,
  gainsMarker,
  spLost,
} from '#shared/combat/forecasts';
import type { MarkerNames } from '#shared/rules/effectWords';

export interface NamedMeasure {
  key: string;
  label: string;
  /** Its average is a chance, and not a mean. */
  isChance: boolean;
  measure: Measure;
}

const TYPICAL_SP = 6;

export const SP_LOST = spLost(TYPICAL_SP);

export function measuresOf(markers: MarkerNames): NamedMeasure[] {
  const chance = (key: string, what: string, measure: Measure): NamedMeasure => ({
    key,
    label: `Chance of ${what} (%)`,
    isChance: true,
    measure,
  });
  return [
    chance('effect', 'any effect', anyEffect),
    chance('loss', 'losing SP', anyLoss),
    { key: 'sp', label: `Mean SP lost, of ${TYPICAL_SP}`, isChance: false, measure: SP_LOST },
    chance('back', 'falling back', fallsBack),
    ...markers.map(({ id, name }) => chance(`marker ${id}`, name, gainsMarker(id))),
  ];
}
