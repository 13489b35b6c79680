<!-- Fields that most games do without, folded away until the rules use them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fields from '../../ui/form/Fields.svelte';

  interface Props {
    title: string;
    about: string;
    /** It opens when this becomes true, and only the author closes it. */
    inUse: boolean;
    least?: number;
    children: Snippet;
  }

  const { title, about, inUse, least = 16, children }: Props = $props();
</script>

<details class="card" {@attach (details) => void (inUse && (details.open = true))}>
  <summary><strong>{title}</strong> <span class="muted">{about}</span></summary>
  <Fields {least}>{@render children()}</Fields>
</details>

<style>
  strong {
    margin-right: 0.4rem;
  }

  [open] summary {
    margin-bottom: 0.6rem;
  }
</style>
