import { FIGURES, type Figure } from '../../rules/schema/looks';
import type { UnitType } from '../../rules/schema/unitType';
import { folded } from '../../util/words';

export function figureIn(cell: string): Figure | undefined {
  return FIGURES.find((figure) => folded(figure) === folded(cell).replaceAll(' ', ''));
}

/** The first that matches is taken, so the more particular words come first. */
const LOOKS: [RegExp, Figure][] = [
  [/headquarters|\bhq\b/, 'headquarters'],
  [/general|commander|leader|officer|\bking$/, 'general'],
  [/machine.?gun|\b[hlm]?mgs?\b/, 'machineGuns'],
  [/anti.?tank/, 'antiTankGuns'],
  [/gatling/, 'gatlingGuns'],
  [/ballista|scorpion/, 'boltThrowers'],
  [/catapult|onager/, 'trebuchet'],
  [/\bguns?\b|cannon|artillery|battery/, 'fieldGuns'],
  [/cataphract/, 'knights'],
  [/uhlan|cossack/, 'lancers'],
  [/caval|horse|hussar|dragoon|cuirass/, 'cavalry'],
  [/crossbow/, 'crossbowmen'],
  [/bow(?:s|men)?\b/, 'archers'],
  [/rifle|j[aä]ger/, 'riflemen'],
  [/pike|phalanx/, 'pikemen'],
  [/legion/, 'legionaries'],
  [/spear|hoplite/, 'spearmen'],
];

/** `horse archer` for `horseArchers`, longest first, so that it is tried before `archer`. */
const OWN_NAMES = FIGURES.toSorted((a, b) => b.length - a.length).map(
  (figure): [RegExp, Figure] => [
    new RegExp(`\\b${figure.replace(/s$/, '').replace(/(?=[A-Z])/g, '.?')}s?\\b`, 'i'),
    figure,
  ],
);

/** A drawing for a type that names none, from its name or else from how it fights. */
export function likelyFigure({ name, shooting, bombard, move }: UnitType): Figure {
  const named = [...OWN_NAMES, ...LOOKS].find(([words]) => words.test(folded(name)))?.[1];
  if (named) return named;
  if (bombard > 0) return 'fieldGuns';
  if (shooting > 0) return 'lineInfantry';
  return move > 2 ? 'cavalry' : 'spearmen';
}
