import { star } from '../../art/shapes';
import type { Situation } from '../../battle/state/state';
import { crossHairs, flag } from '../ink/pieces';
import { textBox } from '../layout/blocks';
import { BLACK, INCH, type Mark, SMALL, WHITE, count, layer } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';
import type { Usage } from '../reference/usage';
import type { Cutout } from './cutting';

export const MARKER_WIDTH = 0.875 * INCH;
const SIGN = 38;

function token(type: Typesetter, sign: Mark[], name: string): Cutout {
  const words = textBox(type, name, MARKER_WIDTH - 6, {
    size: SMALL,
    face: 'bold',
    align: 'centre',
  });
  return {
    height: Math.max(MARKER_WIDTH, SIGN + words.height + 4),
    draw: (height) => {
      const top = (height - SIGN - words.height) / 2;
      return [
        layer({ x: MARKER_WIDTH / 2, y: top + SIGN / 2 }, sign),
        layer({ x: 3, y: top + SIGN }, words.marks),
      ];
    },
  };
}

/** Both sides see these, so how many are printed must not reveal any reinforcements. */
export function markerTokens(type: Typesetter, view: Situation, usage: Usage): Cutout[] {
  const onTable = Object.values(view.units).filter(({ at }) => at).length;
  const large = (text: string, size: number): Mark =>
    type.label(text, 0, 0, { size, face: 'bold' });
  const copies = (number: number, piece: Cutout): Cutout[] => count(number).map(() => piece);
  const diamond = star(2, 17, 17, { fill: WHITE, stroke: BLACK, width: 1.6 });
  return [
    ...usage.markers.flatMap(({ name, symbol }) =>
      copies(
        Math.max(4, Math.ceil(onTable * 0.6)),
        token(type, [diamond, large(symbol, symbol.length > 1 ? 10 : 15)], name),
      ),
    ),
    ...view.objectives.map(({ name, square, points }) =>
      token(type, [layer({ y: -3 }, flag(type, points))], `${name} (${square})`),
    ),
    ...copies(
      usage.attacks.includes('plannedFire') ? 2 : 0,
      token(type, crossHairs(13), 'Fall of shot'),
    ),
    token(
      type,
      [star(8, 17, 12, { fill: WHITE, stroke: BLACK, width: 1.2 }), large('T', 13)],
      'Turn',
    ),
  ];
}
