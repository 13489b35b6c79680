<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { MATTERS, type Matter } from './topic';

  const { onopen }: { onopen: (matter: Matter) => void } = $props();
</script>

<Menu
  label="Overrule"
  items={MATTERS.map(({ about, label }) => ({ label, run: () => onopen({ about }) }))}
/>
