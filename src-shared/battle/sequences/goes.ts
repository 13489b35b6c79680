import { sectionOf } from '../../grid/layout';
import type { Deck, DeckCard } from '../../rules/schema/deck';
import type { Stage } from '../../rules/schema/sequence';
import { otherSide, type Side } from '../../rules/schema/side';
import { nameIn } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { counted, listed } from '../../util/words';
import { type Force } from '../state/command';
import { forceName, forcesIn, isIn, unitsOf, WHOLE_GAME } from '../state/forces';
import type { Unit } from '../state/pieces';
import type { CardInPlay, MemoryOf } from '../state/sequence';
import type { Situation } from '../state/state';
import { isPresent, sideName, typeOf } from '../state/units';

// Where a turn of stages has got to. A stage for both sides is two goes, and any other is one.

export interface Go {
  stage: Stage;
  /** `null` where cards say who acts. */
  side: Side | null;
}

export function goesOf({ stages, first }: Pick<MemoryOf<'stages'>, 'stages' | 'first'>): Go[] {
  const [early, late] = [first ?? 0, otherSide(first ?? 0)];
  const sides = { first: [early], second: [late], both: [early, late], card: [null] };
  return stages.flatMap((stage) => sides[stage.who].map((side) => ({ stage, side })));
}

const goesIn = memoize(goesOf);

/** `undefined` under any other sequence, and before the turn's first stage. */
export function goNow({ sequence }: Situation): Go | undefined {
  return sequence.kind === 'stages' ? goesIn(sequence)[sequence.go] : undefined;
}

export function stageNow(view: Situation): Stage | undefined {
  return goNow(view)?.stage;
}

export function cardInPlay({ sequence }: Situation): CardInPlay | null {
  return sequence.kind === 'stages' ? sequence.card : null;
}

/** Whether a side has a later stage in this turn, so that its units' chance to act is not yet over. */
export function hasLaterStage({ sequence }: Situation, side: Side): boolean {
  return (
    sequence.kind === 'stages' &&
    goesIn(sequence)
      .slice(sequence.go + 1)
      .some((go) => go.side === side)
  );
}

/** How many more units the card in play can order. */
export function ordersLeftOn(card: CardInPlay | null): number {
  return card?.units === undefined ? Infinity : card.units - card.ordered.length;
}

/** Why the card in play does not let a unit of its side act. With no board, sections are for the players to see. */
export function refuseByCard(view: Situation, unit: Unit): string | null {
  const card = cardInPlay(view);
  if (!card || card.ordered.includes(unit.id)) return null;
  const { force, trait, sections, units = 0 } = card;
  const only = (whom: string): string => `${card.name} orders only ${whom}`;
  if (!isIn(force, unit)) {
    const whose = forceName(view, force);
    // A chit is named after its command.
    return card.name.endsWith(whose) ? `This card is for ${whose}` : only(whose);
  }
  if (trait && !typeOf(view, unit).traits.includes(trait))
    return only(`${nameIn(view.ruleset.traits, trait)} units`);
  const section = unit.at && sectionOf(view.board, unit.at, view.setting.sides[unit.side].edge);
  if (section && sections && !sections.includes(section))
    return only(
      `units ${listed(
        sections.map((one) => `${one === 'centre' ? 'in' : 'on'} the ${one}`),
        'or',
      )}`,
    );
  return ordersLeftOn(card) > 0 ? null : only(counted(units, 'unit'));
}

/** A card of a stage's deck, and whom it names if no side has drawn it for itself. */
export interface StageCard extends DeckCard {
  force: Force;
}

/** With one for each command on the table if the deck says so, and none for a command that the battle lacks. */
export function cardsOf(view: Situation, deck: Deck): StageCard[] {
  const commands = forcesIn(view, WHOLE_GAME, 'command').filter((force) =>
    unitsOf(view, force).some(isPresent),
  );
  const listed = deck.cards.flatMap((card): StageCard[] => {
    const { side = null, command } = card;
    const force = command
      ? commands.find((one) => one.command === command && (side ?? one.side) === one.side)
      : { side };
    return force ? [{ ...card, force }] : [];
  });
  const chits = (deck.commands > 0 ? commands : []).map((force): StageCard => {
    const [own, whose] = [forceName(view, force), sideName(view, force.side ?? 0)];
    const name = own.startsWith(whose) ? own : `${whose}: ${own}`;
    return {
      id: `${force.side} ${force.command}`,
      name,
      copies: deck.commands,
      value: 0,
      text: '',
      effect: '',
      force,
    };
  });
  return [...listed, ...chits];
}

/** `undefined` if the stage has none, or the rules have since dropped it. */
export function deckOf({ ruleset }: Situation, stage: Stage | undefined): Deck | undefined {
  return ruleset.decks.find(({ id }) => id === stage?.deck);
}
