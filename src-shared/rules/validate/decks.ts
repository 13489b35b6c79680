import { z } from 'zod';
import { checkEffects, type KnownRules } from '../../combat/procedure/checks';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { counted, quoted } from '../../util/words';
import { deckSchema } from '../schema/deck';
import { name } from '../schema/fields';
import { stageSchema, type Stage } from '../schema/sequence';
import {
  checkEach,
  checkUniqueIds,
  repeats,
  tryParse,
  under,
  validFields,
  type Finding,
  type Findings,
  type Path,
} from './findings';

// What is wrong with a ruleset's decks, and with the stages of its turn.

function fault(message: string | false | undefined, ...path: Path): Finding[] {
  return message ? [{ code: 'bad-value', message, path }] : [];
}

function* checkDeck(draft: unknown, rules: KnownRules): Findings {
  yield* checkUniqueIds(draft, { list: 'cards', noun: 'card' });
  for (const [{ value, path }] of repeats(validFields(draft, 'cards.*.name', name)))
    yield* fault(
      `Another card is called ${quoted(value)}. Give that one more copies instead.`,
      ...path,
    );
  for (const { value, path } of validFields(draft, 'cards.*.effect', z.string().regex(/\S/)))
    yield* under(path.slice(0, -1), checkEffects(value, rules));
  const deck = tryParse(deckSchema, draft)?.data;
  if (!deck) return;
  const size = sum(deck.cards.map(({ copies }) => copies));
  const hands = deck.of === 'game' ? 2 : 1;
  if (size > LIMITS.cards)
    yield {
      code: 'limit',
      message: `That is ${size} cards. The limit for a deck is ${LIMITS.cards}.`,
      path: ['cards'],
    };
  yield* fault(size + deck.commands === 0 && 'A deck needs at least one card.', 'cards');
  yield* fault(
    deck.commands > 0 &&
      deck.hand > 0 &&
      'Cards for commands are drawn, and cannot be held in a hand.',
    'hand',
  );
  yield* fault(
    size > 0 &&
      size < deck.hand * hands &&
      `${counted(size, 'card')} cannot fill ${hands === 2 ? 'two hands' : 'a hand'} of ${deck.hand}.`,
    'hand',
  );
}

function* checkStage({ who, deck: id, allows, compulsory }: Stage, rules: KnownRules): Findings {
  const deck = rules.decks?.find((one) => one.id === id);
  yield* fault(
    compulsory.some((kind) => !allows.includes(kind)) &&
      'A stage cannot demand an attack that it does not allow.',
    'compulsory',
  );
  if (who !== 'card')
    return yield* fault(
      deck && deck.commands > 0 && 'Its cards name commands, so they must say who acts.',
      'who',
    );
  yield* fault(id === undefined && 'Choose the deck whose cards say who acts.', 'deck');
  yield* fault(
    deck &&
      (deck.hand > 0 || deck.of === 'side') &&
      'Cards that say who acts come from one shared deck, with no hands.',
    'deck',
  );
}

export function* deckFindings(draft: unknown, rules: KnownRules): Findings {
  yield* checkEach(draft, 'decks.*', (deck) => checkDeck(deck, rules));
  for (const { value, path } of validFields(draft, 'sequence.stages.*', stageSchema))
    yield* under(path, checkStage(value, rules));
}
