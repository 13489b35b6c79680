<script lang="ts">
  import Page from '../Page.svelte';
  import type { Workshop } from '../workshop.svelte';
  import Victory from './Victory.svelte';

  const { workshop }: { workshop: Workshop } = $props();
</script>

<Page>
  <p class="muted">These start as the ruleset has them. Any change is for this scenario alone.</p>
  <Victory {workshop} />
</Page>
