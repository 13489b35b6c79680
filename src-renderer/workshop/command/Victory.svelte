<script lang="ts">
  import { VICTORY_PATTERNS } from '#shared/edit/commandPatterns';
  import { nameOfMoment } from '#shared/edit/moments';
  import { decidesBattle } from '#shared/rules/commandWarnings';
  import Menu from '../../ui/Menu.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { checked, rules } = $derived(workshop);
  const victory = $derived(workshop.root.at('victory'));
  const { breakPercent, objectives = true, losses = true } = $derived(victory.value);

  const TO_THE_LAST = 100;

  function letArmiesBreak(on: boolean): void {
    const before = workshop.draft.baseline.victory.breakPercent;
    victory.at('breakPercent').set(on ? (before === TO_THE_LAST ? 50 : before) : TO_THE_LAST);
  }

  const conditions = $derived(
    checked.ok
      ? [...checked.value.moments.entries()].filter(([, one]) => decidesBattle(one, checked.value))
      : [],
  );
</script>

<Fields title="Victory" least={18}>
  <Tick
    label="An army can break, and so lose the battle"
    hint="Otherwise it fights to the last."
    checked={breakPercent !== TO_THE_LAST}
    ontick={letArmiesBreak}
  />
  <NumberField
    label="An army breaks on losing (%)"
    hint="Of its starting strength, rounded up."
    of={victory.at('breakPercent')}
  />
  <Tick
    label="When time runs out, objectives decide"
    checked={objectives}
    ontick={(on) => victory.at('objectives').set(on ? undefined : false)}
  />
  <Tick
    label="{objectives ? 'Failing that' : 'When time runs out'}, the smaller share lost decides"
    hint={objectives || losses ? undefined : 'With neither, time running out is a draw.'}
    checked={losses}
    ontick={(on) => victory.at('losses').set(on ? undefined : false)}
  />
  <div class="row wrap full-width">
    {#if conditions.length > 0}<span>Also decided by</span>{/if}
    {#each conditions as [at, moment] (at)}
      <button
        disabled={!workshop.isOwn('moments', at)}
        onclick={() => workshop.reveal(['moments', at])}
      >
        {nameOfMoment(rules, moment)}
      </button>
    {/each}
    <Menu
      label="Add a way to win or lose"
      items={VICTORY_PATTERNS.map((one) => ({
        label: one.title,
        run: () => workshop.addPattern(one),
      }))}
    />
  </div>
</Fields>
