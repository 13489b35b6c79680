<script lang="ts">
  import { nameOf } from '#shared/edit/items';
  import type { PointsWeights } from '#shared/rules/schema/ruleset';
  import { signedChange } from '../../charts/figures';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import { analyse } from '../analysis/questions.svelte';
  import Page from '../Page.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { rules } = $derived(workshop);
  const points = $derived(workshop.root.at('points'));
  const prices = analyse('prices', () => [rules, workshop.draft.baseline]);

  type Weight = Exclude<keyof PointsWeights, 'traits' | 'stats'>;
  const GROUPS: Record<string, Partial<Record<Weight, [label: string, hint: string]>>> = {
    Punch: {
      presence: ['Presence', 'What any unit has by holding ground.'],
      melee: ['Melee', 'For each point.'],
      shooting: ['Shooting', 'For each point.'],
      bombard: ['Bombard', 'For each point.'],
      range: ['Range', 'The share that each square adds to a ranged attack.'],
      otherAttacks: ['Lesser attacks', 'The share paid for, on top of the best attack.'],
    },
    'The rest of the price': {
      morale: ['Morale', 'The share that each point adds to staying power.'],
      move: ['Move', 'The share that each square adds to the price.'],
      initiative: ['Initiative', 'The share that each point adds to the price.'],
      technology: ['Technology', 'The share that each level adds, compounded.'],
      scale: ['Scale', 'Multiplies every price.'],
    },
  };
</script>

<div class="section">
  <Page>
    <p class="muted">
      A price is punch times the square root of staying power, raised by speed and technology. Quick
      battles and scenarios use it to balance armies.
      {#if rules.procedures.length > 0}
        Where a procedure settles fights, punch and staying power come from the odds against a
        typical unit.
      {/if}
    </p>
    {#each Object.entries(GROUPS) as [title, weights] (title)}
      <Fields {title} least={14}>
        {#each Object.entries(weights) as [key, [label, hint]] (key)}
          <NumberField {label} {hint} of={points.at(key as Weight)} />
        {/each}
      </Fields>
    {/each}
    {#if rules.traits.length > 0}
      <Fields title="Punch added by each trait" least={9}>
        {#each rules.traits as trait (trait.id)}
          {const weight = $derived(points.at('traits').at(trait.id))}
          <NumberField label={nameOf(trait)} of={weight.narrowed(weight.value ?? 0)} />
        {/each}
      </Fields>
    {/if}
    {#if rules.stats.length > 0}
      <Fields title="The share that each point of a stat adds" least={9}>
        {#each rules.stats as stat (stat.id)}
          <NumberField
            label={nameOf(stat)}
            of={points.at('stats').entry(stat.id)}
            blank={rules.procedures.length > 0 ? 'By its odds' : '0'}
            optional
          />
        {/each}
        <p class="muted small full-width">
          Counted from the stat’s default, and compounded. Where lower is better, as with a score to
          hit, give a share below 0, such as −0.15.
        </p>
      </Fields>
    {/if}
  </Page>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <aside class="stack scrolls" aria-label="Prices" tabindex="0">
    <table class="plain-table ruled">
      <thead class="eyebrow">
        <tr>
          <th scope="col">Unit type</th><th scope="col">Points</th><th scope="col">Change</th>
        </tr>
      </thead>
      <tbody>
        {#each rules.unitTypes as type (type.id)}
          {const now = $derived(prices.answer?.[0]?.get(type.id) ?? null)}
          {const before = $derived(prices.answer?.[1]?.get(type.id) ?? null)}
          <tr>
            <th scope="row">{nameOf(type)}</th>
            <td><strong>{now ?? '–'}</strong></td>
            <td>{now === null || before === null ? '' : signedChange(now - before, 0)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if rules.unitTypes.some(({ level }) => level === null)}
      <p class="muted small">A type that takes its army’s technology is priced here at level 1.</p>
    {/if}
    {#if rules.unitTypes.some(({ party }) => party)}
      <p class="muted small">A party is priced by its profile, not by its members.</p>
    {/if}
  </aside>
</div>

<style>
  .section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
  }

  aside {
    padding: 0.7rem 0.9rem;
    outline-offset: -2px;
    border-left: 1px solid var(--border);
    background: var(--panel);
  }

  table {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  th,
  td {
    padding: 0.2rem 0;
  }

  th:first-child {
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
