<script lang="ts">
  import { COMMAND_PATTERNS, suitsScenario } from '#shared/edit/commandPatterns';
  import { BLANK_DECK, CARDS_SHEET, NUMBERED_PACK, sizeOfDeck } from '#shared/edit/decks';
  import type { DeckDraft } from '#shared/edit/rulesetDraft';
  import { counted } from '#shared/util/words';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import NameField from '../NameField.svelte';
  import StartCards from '../StartCards.svelte';
  import Fold from '../sections/Fold.svelte';
  import TableSheet from '../tables/TableSheet.svelte';
  import type { Workshop } from '../workshop.svelte';
  import CardFields from './CardFields.svelte';
  import DeckOdds from './DeckOdds.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const OWNERS = choicesFrom({ game: 'Shared by the sides', side: 'One for each side' });
  const RESHUFFLES = choicesFrom({
    empty: 'When it runs out',
    turn: 'Each turn, too',
  });

  const starts = $derived([
    ...Object.values(COMMAND_PATTERNS)
      .flat()
      .filter((one) => one.decks && (!workshop.scenario || suitsScenario(one)))
      .map((one) => ({
        label: one.title,
        text: one.summary,
        add: () => workshop.addPattern(one, 'decks'),
      })),
    {
      label: 'Numbered cards',
      text: 'Four each of 1 to 10, for a step to draw in place of rolling a die.',
      item: NUMBERED_PACK,
    },
    { label: 'From scratch', text: 'Two kinds of card. Type or paste your own.', item: BLANK_DECK },
  ]);

  function detail(deck: DeckDraft): string {
    const size = sizeOfDeck(deck);
    return size === 0 && deck.commands ? 'Chits for commands' : counted(size, 'card');
  }
</script>

<ListSection {workshop} list="decks" blanks={starts} {detail}>
  {#snippet children(deck)}
    {const { hand, commands } = $derived(deck.value)}
    <Fields least={12}>
      <NameField {workshop} list="decks" of={deck} />
      <ChoiceField label="Whose it is" of={deck.at('of')} choices={OWNERS} />
      <ChoiceField label="It is reshuffled" of={deck.at('reshuffle')} choices={RESHUFFLES} />
    </Fields>
    <TableSheet {workshop} label="Cards" of={deck} sheet={CARDS_SHEET} speech="side">
      {#snippet children(row)}
        {const card = $derived(deck.at('cards').items()[row])}
        <Notes of={deck.at('cards')} />
        {#if card}<CardFields {workshop} {deck} {card} />{/if}
      {/snippet}
    </TableSheet>
    <Fold
      title="Hands and chits"
      about="For a stage of the turn"
      inUse={hand !== 0 || commands !== 0}
      least={12}
    >
      <NumberField
        label="Cards in each hand"
        of={deck.at('hand')}
        hint="Held in secret. With 0, the top card is drawn."
      />
      <NumberField
        label="Chits for each command"
        of={deck.at('commands')}
        hint="Added to the cards above, for every command on the table."
      />
    </Fold>
    <TextField label="Notes" of={deck.at('notes')} lines={2} />
  {/snippet}
  {#snippet beside(deck)}<DeckOdds deck={deck.value} />{/snippet}
  {#snippet intro(add)}
    <p>
      A step can draw a card for its number or its effect, and a stage of the turn can let a card
      say who acts.
    </p>
    <StartCards
      starts={starts.map(({ label, text }, at) => ({ title: label, text, run: () => add(at) }))}
    />
  {/snippet}
</ListSection>
