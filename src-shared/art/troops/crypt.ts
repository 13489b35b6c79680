import { GOLD, INK, STEEL, type SideColours } from '../palette';
import { type Drawing, circle, ellipse, line, path } from '../shapes';
import { IRON, bothSides, inked, man, rod, scattered } from './kit';

export function bats(coat: SideColours): Drawing {
  const wing = (side: number): Drawing => {
    const x = (at: number): number => at * side;
    const edge = `M0 -2L${x(6)} -5L${x(12)} 1Q${x(9)} 0 ${x(8)} 3Q${x(5)} 1 ${x(4)} 4L0 3Z`;
    return [
      path(edge, inked(coat.main)),
      line(`M${x(6)} -5L${x(8)} 3M${x(6)} -5L${x(4)} 4`, INK, 0.5),
      path(`M${x(0.4)} -4.6L${x(2)} -7L${x(2)} -3.4Z`, inked(IRON)),
    ];
  };
  const bat = [
    ...bothSides(wing),
    ellipse(0, 1, 2, 3.6, inked(IRON)),
    circle(0, -3.2, 2, inked(IRON)),
    line('M-0.8 -3.8h0.1M0.8 -3.8h0.1', GOLD, 0.8),
  ];
  return scattered(bat, 1.5, [-12, -2, -12], [12, 13, 12]);
}

export function wight(coat: SideColours): Drawing {
  const helm = [
    circle(0, 0, 3.6, inked(STEEL)),
    circle(0, 0.3, 2.1, { stroke: GOLD, width: 1 }),
    line('M-1.3 -3h0.1M1.3 -3h0.1', '#69d08a', 1.2),
  ];
  const figure = [
    path('M-6 2Q-9 7 -7 9l3.4 -1.6L0 9.6l3.6 -2.2L7 9Q9 7 6 2Z', inked(coat.main)),
    ...rod('M5.4 -3l2 -8', STEEL, 1.5),
    ...man(coat, helm),
    ...bothSides((side) => [ellipse(5.4 * side, 0.6, 2.6, 3, inked(STEEL))]),
    ellipse(-5, -5, 4.4, 2, inked(IRON)),
  ];
  return scattered(figure, 1.9, [0, 3, 0]);
}
