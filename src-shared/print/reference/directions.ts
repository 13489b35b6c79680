import { harmsIn } from '../../combat/cells';
import { mechanicOf } from '../../combat/mechanics';
import { GO_ENDINGS, OTHERS } from '../../rules/schema/direction';
import type { Harm } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import { listed, present, sentences } from '../../util/words';
import { entry, type Content } from '../layout/blocks';
import { withPassedOn } from './reach';
import type { Usage } from './usage';

// The key to the effects that direct play. A step says most of them in full, so those are explained
// only where a table or a choice gives just their name.

type Directions = NonNullable<Harm['directions']>;

function directionsIn(harms: readonly Harm[]): Directions {
  return harms.flatMap(withPassedOn).flatMap(({ directions = [] }) => directions);
}

/** Until when a go that is ended stays ended. */
const GO_LASTS = {
  side: 'turn',
  individual: 'turn',
  phased: 'phase',
  cards: 'card',
  stages: 'stage or card',
};

export function describeArriving({ grid }: Usage): string {
  return `Those due soonest come first, each on its own ${grid.words[0]} or the nearest free one.`;
}

export function directionsKey(usage: Usage): Content {
  const { ruleset, harms, forResults, moments } = usage;
  const all = directionsIn(harms);
  if (all.length === 0) return [];
  const named = directionsIn([
    ...[...forResults].flatMap((table) => mechanicOf(table).rulebook.harms(table, ruleset)),
    ...harms.flatMap(({ choices = [] }) => harmsIn(choices.flat(2))),
  ]);
  const has = (kind: Directions[number]['kind'], among = all): boolean =>
    among.some((one) => one.kind === kind);
  const hasTime = (time: string): boolean => moments.some(({ at }) => at === time);
  const { kind: sequence } = ruleset.sequence;
  const endings = new Set(named.flatMap((one) => (one.kind === 'endGo' ? GO_ENDINGS[one.of] : [])));
  const isTurnLong = GO_LASTS[sequence] === 'turn';
  const goes = all.some((one) => one.kind === 'endGo' && one.of !== 'turn');
  const others = new Set(named.flatMap((one) => (one.kind === 'passedOn' ? one.to : [])));
  const isDeclared =
    sequence === 'phased' ||
    (ruleset.sequence.kind === 'stages' &&
      ruleset.sequence.stages.some(({ atOnce, allows }) => atOnce && allows.includes('move')));
  const unless = isDeclared ? ' Not where orders are carried out together.' : '';
  const again = present([
    ruleset.orders?.counter !== undefined && 'paid for',
    hasTime('beforeAction') && 'tested',
  ]);
  return [
    has('hold', named) &&
      entry(
        'Hold',
        `The unit loses this action. If it is not acting, it loses the rest of the turn${hasTime('turnEnd') ? ' or, at the turn’s end, the next' : ''}.`,
      ),
    has('extraMoves') &&
      entry(
        'Extra moves',
        `After a move with no attack, the unit may at once move again${again.length > 0 ? `, without being ${listed(again, 'or')}` : ''}. It may attack at the end of any move, and then stops.${unless}`,
      ),
    has('actAgain') &&
      entry(
        'Act again',
        `After this action it may have another whole order${again.length > 0 ? `, which is ${listed(again)}` : ''}, at most ${LIMITS.repeatedActions} times in a turn.${unless}`,
      ),
    goes &&
      (endings.size > Number(endings.has(GO_ENDINGS.turn)) || !isTurnLong) &&
      entry('Ending a go', `The rest may not act until the next ${GO_LASTS[sequence]}.`),
    endings.has(GO_ENDINGS.turn) && entry(GO_ENDINGS.turn, 'Nobody else acts in this turn.'),
    has('shoot') &&
      entry('Shooting at once', 'Shoot at that enemy as usual, whatever the range and arc.'),
    has('pursue') &&
      entry(
        'Pursue',
        'An attacker in melee whose enemy falls back advances after it. If they are then in contact, they fight again.',
      ),
    has('arrive') && entry('Arriving', describeArriving(usage)),
    (has('win', named) || has('lose', named) || has('endBattle', named)) &&
      entry(
        'Ending the battle',
        sentences(
          (has('win', named) || has('lose', named)) && 'Win and Lose decide it for that side.',
          has('endBattle', named) && 'End battle ends it as if time had run out.',
        ),
      ),
    others.size > 0 &&
      entry(
        [...others].map((to) => OTHERS[to]).join(', '),
        sentences(
          'What follows that heading falls on them, and on every unit of a force.',
          (others.has('oneUnit') || others.has('oneEnemy')) && 'Pick a single unit by lot.',
        ),
      ),
  ];
}
