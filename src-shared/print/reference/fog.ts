import { blankTypeOf } from '../../rules/blankBase';
import { counted, listed, sentences } from '../../util/words';
import { entry, section, type Content } from '../layout/blocks';
import { usesInitiative, type Usage } from './usage';

/** The same words for any fog, so that the sheet does not tell which kinds of it the enemy has. */
export function fogSection(usage: Usage): Content {
  const { view, ruleset, grid, terrain, attacks } = usage;
  if (view?.sight === undefined) return false;
  const cover = terrain.filter((one) => one.cover > 0).map(({ name }) => name);
  const { move, initiative } = blankTypeOf(ruleset);
  const seen = sentences(
    `A concealed unit is seen by any enemy next to it, and by any but a dummy that has a clear line of sight within ${counted(view.sight, ...grid.words)}, whichever way that faces.`,
    cover.length > 0 && `In cover (${listed(cover)}) it is seen only from next to it.`,
    `A loss or a fall-back reveals it too${attacks.includes('plannedFire') ? ', as does planned fire that lands on it' : ''}.`,
    'Until then it cannot be attacked.',
  );
  return section(
    'Fog of war',
    entry('Being seen', seen),
    entry(
      'Hidden units',
      'They are off the table, and block no line of sight. One that does anything but hold is revealed. An enemy that moves next to one stops there.',
    ),
    entry(
      'Blank bases',
      sentences(
        'Each stands in place of a unit, or is a dummy, and blocks line of sight. One that takes an objective, or does anything but move, is revealed.',
        usesInitiative(usage) && `Until then its Initiative is ${initiative}.`,
      ),
    ),
    entry(
      'Dummies',
      `They have Move ${move}, and cannot fight, support or take an objective. One that is revealed is taken off, and is no loss.`,
    ),
  );
}
