<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { OVERRULE_TOPICS, type OverruleTopic } from './topic';

  const { onopen }: { onopen: (topic: OverruleTopic) => void } = $props();
</script>

<Menu
  label="Overrule"
  items={OVERRULE_TOPICS.map(({ about, label }) => ({ label, run: () => onopen({ about }) }))}
/>
