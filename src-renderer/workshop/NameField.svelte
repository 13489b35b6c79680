<!-- The name of something that formulas or effects may mention, and which they follow. -->
<script lang="ts">
  import type { Named } from '#shared/edit/items';
  import { type NamedListName, faultInName, renameItem } from '#shared/edit/rename';
  import { fail } from '#shared/util/result';
  import RetypedField from '../ui/form/RetypedField.svelte';
  import type { Slot } from '../ui/form/slot';
  import type { Workshop } from './workshop.svelte';

  interface Props {
    workshop: Workshop;
    list: NamedListName;
    of: Slot<Named>;
    hint?: string;
  }

  const { workshop, list, of, hint }: Props = $props();
</script>

<RetypedField
  label="Name"
  of={of.at('name')}
  draft={workshop.draft}
  change={(rules, text) =>
    workshop.inherited(list, of.value.id)
      ? fail('bad-name', 'The ruleset names it. Rename it in the Workshop.')
      : renameItem(rules, list, of.value.id, text)}
  hint={faultInName(workshop.rules, list, of.value) ?? hint}
/>
