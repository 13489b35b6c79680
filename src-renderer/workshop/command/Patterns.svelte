<!-- The rules of command, events and victory that can be added whole. -->
<script lang="ts">
  import { COMMAND_PATTERNS, suitsScenario } from '#shared/edit/commandPatterns';
  import { withArmiesByDice } from '#shared/edit/scenario/armiesByDice';
  import type { Draft } from '../../session/draft.svelte';
  import StartCards from '../StartCards.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop, onadd }: { workshop: Workshop; onadd?: () => void } = $props();

  function diceArmies(scenario: Draft<'scenario'>): void {
    const path = ['moments', workshop.rules.moments.length];
    const next = withArmiesByDice(scenario.value, Math.random());
    if (next === scenario.value) {
      return workshop.session.messages.say('First place every unit that each side might have.');
    }
    scenario.edit(path, (draft) => Object.assign(draft, next));
    workshop.session.messages.say(
      'The units now wait to be called, and each side’s table says which come.',
    );
    workshop.reveal(path);
  }

  const groups = $derived.by(() => {
    const { scenario } = workshop;
    const all = Object.entries(COMMAND_PATTERNS).map(([heading, patterns]) => ({
      heading,
      starts: patterns
        .filter((one) => !scenario || suitsScenario(one))
        .map((one) => ({
          title: one.title,
          text: one.summary,
          add: () => workshop.addPattern(one),
        })),
    }));
    if (!scenario) return all;
    const text = 'A die says which two thirds of the units that you have placed turn up.';
    all[0]?.starts.push({ title: 'Armies by dice', text, add: () => diceArmies(scenario) });
    return all;
  });
</script>

<div class="stack">
  {#each groups as { heading, starts } (heading)}
    <section aria-label={heading}>
      <h3 class="eyebrow">{heading}</h3>
      <StartCards
        compact
        starts={starts.map(({ add, ...card }) => ({
          ...card,
          run: () => {
            onadd?.();
            add();
          },
        }))}
      />
    </section>
  {/each}
  {#if workshop.scenario}
    <p class="muted small">
      Orders by a die, chits and hands of cards change every turn, so they are added to the ruleset,
      in the Workshop.
    </p>
  {/if}
</div>
