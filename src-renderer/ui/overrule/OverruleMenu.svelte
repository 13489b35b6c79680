<script lang="ts">
  import Menu from '../Menu.svelte';
  import { MATTERS, type Matter } from './matter';

  const { onopen }: { onopen: (matter: Matter) => void } = $props();
</script>

<Menu
  label="Overrule"
  items={MATTERS.map(({ about, label }) => ({ label, run: () => onopen({ about }) }))}
/>
