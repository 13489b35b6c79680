import {
  anyEffect,
  anyLoss,
  fallsBack,
  gainsMarker,
  spLost,
  type Measure,
} from '#shared/combat/forecasts';
import { directs } from '#shared/rules/schema/effect';
import type { NamedList } from '#shared/rules/schema/fields';
import type { Speech } from '#shared/rules/speech';
import type { Choice } from '../../ui/form/slot';

interface NamedMeasure extends Choice<string> {
  /** Its average is a chance, and not a mean. */
  isChance: boolean;
  measure: Measure;
}

const TYPICAL_SP = 6;

export const SP_LOST = spLost(TYPICAL_SP);

const DIRECTIONS = [
  ['hold', 'holding'],
  ['extraMoves', 'extra moves'],
  ['arrive', 'arriving'],
] as const;

export function measuresOf(
  markers: NamedList,
  speech: Speech = 'fight',
): [NamedMeasure, ...NamedMeasure[]] {
  const chance = (value: string, what: string, measure: Measure): NamedMeasure => ({
    value,
    label: `Chance of ${what} (%)`,
    isChance: true,
    measure,
  });
  return [
    chance('effect', 'any effect', anyEffect),
    ...(speech === 'fight' ? [] : DIRECTIONS).map(([kind, what]) =>
      chance(kind, what, (harm) => Number(directs(harm, kind))),
    ),
    chance('loss', 'losing SP', anyLoss),
    { value: 'sp', label: `Mean SP lost, of ${TYPICAL_SP}`, isChance: false, measure: SP_LOST },
    chance('back', 'falling back', fallsBack),
    ...markers.map(({ id, name }) => chance(`marker ${id}`, name, gainsMarker(id))),
  ];
}

/** The first measure stands in for one whose marker has been deleted. */
export function measureFor(markers: NamedList, key: string, speech?: Speech): NamedMeasure {
  const measures = measuresOf(markers, speech);
  return measures.find(({ value }) => value === key) ?? measures[0];
}
