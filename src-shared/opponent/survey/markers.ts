import { contextOf } from '../../battle/fighting/context';
import type { Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import { knowsDirections } from '../../rules/directionWords';
import type { Marker, Ruleset } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { shallowCopy } from '../../util/copy';
import { sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { edgeOver } from './matchUp';
import { isRead } from './rulesInPlay';

// A marker may be a wound, a blessing or a mere reminder. Fights are foreseen with it and without.

/** So many types stand for the rest. */
const TYPES_TRIED = 8;

function sampleOf({ id, name, sp }: UnitType, side: Side, markers: string[]): Placed {
  const fresh = { arrival: null, acted: false, lastHit: null, command: null };
  const place = { at: `A${side + 1}`, facing: 'north' } as const;
  return { id: `${side}`, name, type: id, side, sp, startSp: sp, markers, ...fresh, ...place };
}

/** The table is cleared first, so that the answer depends on the rules alone. */
function edgeWith(view: Situation, markers: string[]): number {
  const bare = { counters: {}, discards: {}, objectives: [], turn: 1 };
  return sum(
    view.ruleset.unitTypes.slice(0, TYPES_TRIED).map((type) => {
      const [unit, foe] = [sampleOf(type, 0, markers), sampleOf(type, 1, [])];
      const table = shallowCopy(view, { ...bare, units: { [unit.id]: unit, [foe.id]: foe } });
      return edgeOver(table, [unit, contextOf(table, unit)], [foe, contextOf(table, foe)]);
    }),
  );
}

function judge(view: Situation, { id, moveLimit, forbids }: Marker): number {
  if (moveLimit !== null || forbids.length > 0) return 1;
  if (!isRead(view.ruleset, 'marker', id)) return 0;
  return edgeWith(view, [id]) > edgeWith(view, []) + 1e-6 ? -1 : 1;
}

const harms = new WeakMap<Ruleset, Map<string, number>>();

/** 1 for a marker that harms its bearer, −1 for one that helps it, and 0 for one that nothing reads. */
export function harmOfMarker(view: Situation, id: string): number {
  const { ruleset } = view;
  if (!knowsDirections(ruleset)) return 1;
  const judged = getOrCompute(
    harms,
    ruleset,
    () => new Map(ruleset.markers.map((marker) => [marker.id, judge(view, marker)])),
  );
  return judged.get(id) ?? 1;
}
