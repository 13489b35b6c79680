import type { Situation } from '../battle/state/state';
import { sideName } from '../battle/state/units';
import { SIDES } from '../rules/schema/side';
import { concealedKey } from './blankBases';
import { blocksIn, heading, heightOf, sequence, smallPrint } from './layout/blocks';
import { flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { mapBlock } from './map';

/** Where every concealed unit is, and what is under each blank base. Nothing, with none. */
export function hostKey(press: Press, view: Situation): Leaflet[] {
  const keys = SIDES.map((side) => concealedKey(press.type, view, side, sideName(view, side)));
  if (blocksIn(keys).length === 0) return [];
  const head = masthead(
    press,
    view.setting.name,
    'Key to concealed units\nKeep it from the players',
  );
  const above = [keys, heading('The host’s map, with every secret')];
  const legend = smallPrint(
    'A number in a white ring is that of a blank base, and a shut eye marks a hidden unit. The number in the other corner is the unit’s own, from its roster.',
  );
  const spare = press.height - head.height - heightOf(sequence(above, legend)(press)) - 16;
  // With too little room here it goes on the next page, where it may be large.
  const map = mapBlock(press, view, null, spare < 330 ? press.height * 0.8 : spare);
  const pages = flowed(press, head, [{ columns: 1, blocks: [above, map, legend] }]);
  return [{ title: 'Key to concealed units', reader: { side: null, name: 'Host' }, pages }];
}
