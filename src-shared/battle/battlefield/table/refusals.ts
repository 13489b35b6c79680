import type { Bout } from '../../../rules/schema/bout';
import type { Order } from '../../../rules/schema/order';
import { quoted } from '../../../util/words';
import { refuseTactics } from '../../fighting/tactics';
import type { Situation } from '../../state/state';
import { isPresent, markersOf, unitById } from '../../state/units';

/** Range, sight and whose go it is are the umpire's affair. Only what makes no sense is refused. */
export function refuseBout(view: Situation, bout: Bout, tactics: Order['tactics']): string | null {
  const { unit } = bout.own;
  const target = 'enemy' in bout ? bout.enemy.unit : null;
  for (const id of [unit, target].filter((one) => one !== null)) {
    const one = view.units[id];
    if (!one) return `There is no unit ${quoted(id)}`;
    if (!isPresent(one)) return `${one.name} is not on the table`;
  }
  if (unit === null && !('enemy' in bout)) return 'A bare number can only attack';
  if (unit !== null && unit === target) return 'A unit cannot attack itself';
  if (unit !== null && bout.kind === 'rally') {
    const shaken = markersOf(view, unitById(view, unit)).some(({ clears }) => clears === 'rally');
    if (!shaken) return 'It needs no rally';
  }
  if (bout.kind === 'plan' && view.turn >= view.setting.turnLimit) {
    return 'The battle ends before it would land';
  }
  const deed = { kind: 'melee', target: target ?? '' } as const;
  return refuseTactics(view, { unit: unit ?? '', deed, tactics });
}
