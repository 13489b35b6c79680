import { GOLD, INK, IVORY, STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, circle, ellipse, group, line, path, star } from '../shapes';
import { HELMET, HOOD, IRON, bothSides, inked, man, rod, scattered } from './kit';

function blade(length: number): Drawing {
  return [...rod(`M5.4 -4v${-length}`, STEEL, 1.5), ...rod('M3.2 -4.6h4.4', GOLD, 0.8)];
}

export function party(coat: SideColours): Drawing {
  const fighter = [...blade(9), ...man(coat, HELMET), ellipse(-4, -5, 5, 2.6, inked('#e3b545'))];
  const cleric = [
    ...rod('M5.4 -3v-7', TIMBER, 1.2),
    group({ x: 5.4, y: -11 }, [star(6, 3.4, 2, inked(STEEL))]),
    ...man(coat, [circle(0, 0, 3.3, inked(IVORY)), line('M0 -2v4M-2 0h4', '#c99a1c', 1)]),
  ];
  const thief = [
    ...man(coat, HOOD),
    ...rod('M-8 -5Q0 -13 8 -5', '#a8672b', 1.2),
    line('M0 -3v-9', INK, 1),
  ];
  const wizard = [
    ...rod('M6 5V-10', TIMBER, 1),
    group({ x: 6, y: -11 }, [star(4, 4.6, 1.6, inked(GOLD))]),
    ...man(coat, [
      circle(0, 0, 5, inked('#6b49a8')),
      path('M-2.6 -1a2.7 2.7 0 0 1 5.2 0L1 7Z', inked('#a684e0')),
    ]),
  ];
  return [
    ...scattered(fighter, 1.2, [-9, -3, -4]),
    ...scattered(cleric, 1.2, [10, -2, 4]),
    ...scattered(thief, 1.2, [-23, 12, -12]),
    ...scattered(wizard, 1.2, [23, 12, 6]),
  ];
}

export function bandits(coat: SideColours): Drawing {
  const hat = [
    path('M0 -5.2L5.2 3.4Q0 5.4 -5.2 3.4Z', inked('#4a3a2c')),
    circle(0, 0.6, 2.1, { fill: '#6d5742' }),
    line('M2 0q4 2 4.6 6', IVORY, 1.4),
  ];
  const swordsman = [...rod('M5.4 -3q2.6 -5 0 -10', STEEL, 1.5), ...man(coat, hat)];
  const axeman = [
    ...rod('M5.4 -2v-10', TIMBER, 1.1),
    path('M5.4 -11l-4.6 -2.2q-1.4 3 0 6l4.6 -1.4Z', inked(STEEL)),
    ...man(coat, hat),
  ];
  return [
    ...scattered(swordsman, 1.2, [-23, 0, -14], [8, -3, 5]),
    ...scattered(axeman, 1.2, [-8, 13, -5], [23, 11, 8]),
  ];
}

export function goblins(coat: SideColours): Drawing {
  const green = inked('#79b13e');
  const goblin = [
    ...rod('M5 2l1.4 -11', TIMBER, 0.9),
    path('M6.9 -13l1.2 4.6l-3.4 -0.5Z', inked(STEEL)),
    ellipse(0, 2.4, 4.8, 3.2, inked(coat.main)),
    path('M-2 -2.4L-8 -1.6L-2 1.2ZM2 -2.4L8 -1.6L2 1.2ZM-1.2 -3L0 -6.4L1.2 -3Z', green),
    circle(0, -0.8, 3.1, green),
    line('M-1.3 -2.2h0.1M1.3 -2.2h0.1', INK, 1.2),
  ];
  return scattered(
    goblin,
    1.2,
    [-22, -4, -16],
    [0, -5, 3],
    [21, -4, 10],
    [-14, 14, -8],
    [10, 14, 12],
  );
}

export function owlbear(coat: SideColours): Drawing {
  const fur = inked('#7d5330');
  const paw = (side: number): Drawing => [
    ...rod(`M${11 * side} 2Q${24 * side} 3 ${24 * side} -9`, '#7d5330', 8.5),
    ...[-3, 0, 3].flatMap((at) => rod(`M${24 * side + at} -13l${at / 2} -5`, IVORY, 1)),
    ellipse(13 * side, 16, 6, 4.4, fur),
  ];
  const eye = (x: number): Drawing => [
    circle(x, -9, 5, inked('#f1e3c0')),
    circle(x, -9.4, 3, inked(GOLD)),
    circle(x, -9.8, 1.4, { fill: INK }),
  ];
  return [
    ...paw(-1),
    ...paw(1),
    ellipse(0, 7, 16.5, 13, fur),
    line('M-10 11l2 3l2 -3M-2 14l2 3l2 -3M6 11l2 3l2 -3', '#4d3018', 1),
    group({ y: -4 }, [star(12, 14, 10.5, inked(coat.main))]),
    path('M-8 -3l-3.5 6l7.5 -2ZM8 -3l3.5 6l-7.5 -2Z', inked('#c9a26b')),
    ellipse(0, -6.5, 10.5, 8.6, inked('#c9a26b')),
    ...eye(-4.8),
    ...eye(4.8),
    path('M-2.8 -12L0 -20.5L2.8 -12L0 -9Z', inked('#f0a22e')),
  ];
}

export function cultists(coat: SideColours): Drawing {
  const cultist = [
    path('M-6.4 -3Q-8.4 4 -5 7l2.6 -1.4L0 7.6l2.4 -2L5 7Q8.4 4 6.4 -3Z', inked('#3d2a4f')),
    line('M-5 -2.4V3.6M5 -2.4V3.6', coat.main, 2),
    path('M-3.5 -1.6A3.6 3.6 0 0 1 3.5 -1.6Q2.6 2.6 0 5.6Q-2.6 2.6 -3.5 -1.6Z', inked('#7a55a3')),
    ellipse(0, -3.6, 2, 1.2, { fill: IVORY }),
  ];
  return [
    group({ y: -7 }, [
      circle(0, 0, 11, { fill: 'rgba(122,85,163,0.25)', stroke: '#5a3a80', width: 1.2 }),
      star(7, 9.5, 4, inked('#69d08a')),
      circle(0, 0, 2.6, { fill: '#e9ffd9' }),
    ]),
    ...scattered(cultist, 1.2, [-22, 3, 50], [0, 12, 0], [22, 3, -50]),
  ];
}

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
