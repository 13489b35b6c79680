import type { MarkerNames } from '../../rules/effectWords';
import { folded, quoted } from '../../util/words';
import { type Legend, legendEntry, readCell } from './cell';

/** Why a table's cell could not give this marker by its name, or `null` if it could. */
export function markerNameFault(
  marker: MarkerNames[number],
  markers: MarkerNames,
  legends: readonly { name: string; legend: Legend }[],
): string | null {
  const { id, name } = marker;
  if (name.trim() === '') return 'It needs a name.';
  if (markers.some((other) => other.id !== id && folded(other.name) === folded(name))) {
    return `Another marker is called ${quoted(name)}.`;
  }
  if (name.includes('/')) return 'In a table, a slash parts the attacker from the defender.';
  if (readCell([], name, [])) return `In a table, ${quoted(name)} already has a meaning.`;
  const [effect, ...more] = readCell([], name, [marker])?.defender ?? [];
  if (effect?.kind !== 'marker' || more.length > 0) {
    return `A table would not read ${quoted(name)} as one name.`;
  }
  const clash = legends.find(({ legend }) => {
    const entry = legendEntry(legend, name);
    const effects = entry && [...entry.attacker, ...entry.defender];
    return effects?.every((one) => one.kind !== 'marker' || one.marker !== id);
  });
  return clash ? `${quoted(name)} is a code in the legend of ${quoted(clash.name)}.` : null;
}
