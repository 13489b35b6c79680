import { type CommandEvent, type Force } from '../../battle/state/command';
import type { EventOf } from '../../battle/state/events';
import { forceName } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { meansNothing } from '../../rules/effectWords';
import { nameIn } from '../../util/lists';
import { aboutBattle, sentence, unitName, type Line } from './line';

function aboutForce(view: Situation, force: Force, text: string): Line {
  return force.side === null
    ? sentence(null, '', `Every unit ${text}`)
    : sentence(force.side, forceName(view, force), text);
}

/** `Hussars, Command roll: Hold.` */
export function tellMoment(
  view: Situation,
  { unit, moment, working, result }: EventOf<'rolledOn'>,
): Line {
  const { side = null } = moment?.force ?? {};
  const text = `${working.table}: ${meansNothing(result) ? 'No effect' : result.replace(/\.$/, '')}.`;
  if (!moment || side === null) return aboutBattle(text);
  return sentence(
    side,
    `${unit === null ? forceName(view, moment.force) : unitName(view, unit)},`,
    text,
  );
}

/** Most of these follow from a result that has been told already. */
export function tellCommand(view: Situation, event: CommandEvent): Line | null {
  switch (event.type) {
    case 'forceMarked': {
      const marker = nameIn(view.ruleset.markers, event.marker);
      return event.on ? null : aboutForce(view, event.force, `shed the ${marker} marker.`);
    }
    case 'discarded':
      return event.reshuffled
        ? aboutBattle(`Reshuffled: ${nameIn(view.ruleset.decks, event.deck)}.`)
        : null;
    case 'limitReached':
      return aboutBattle(event.text);
    case 'countersReset':
    case 'held':
    case 'granted':
    case 'readied':
    case 'calledUp':
    case 'handChanged':
    case 'claimed':
      return null;
  }
}
