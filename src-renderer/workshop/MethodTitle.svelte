<!-- The name of a table or a procedure, beside the menu that puts it to use. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Named } from '#shared/edit/items';
  import { TABLE_USES } from '#shared/rules/schema/unitType';
  import Menu from '../ui/Menu.svelte';
  import type { Slot } from '../ui/form/slot';
  import NameField from './NameField.svelte';
  import type { Workshop } from './workshop.svelte';

  interface Props {
    workshop: Workshop;
    list: 'tables' | 'procedures';
    of: Slot<Named>;
    hint?: string;
    /** More commands. */
    children?: Snippet;
  }

  const { workshop, list, of, hint, children }: Props = $props();
</script>

<div class="title">
  <NameField {workshop} {list} {of} {hint} />
  <div class="row">
    {#if !workshop.draft.usual}
      <Menu
        label="Use for"
        items={TABLE_USES.map((use) => ({
          label: `Every ${use} attack`,
          disabled: workshop.rules.combat[use] === of.value.id,
          run: () => workshop.edit(of.path, (rules) => (rules.combat[use] = of.value.id)),
        }))}
      />
    {/if}
    {@render children?.()}
  </div>
</div>

<style>
  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.8rem;
    align-items: start;
  }

  .row {
    margin-top: 1.46rem;
  }
</style>
