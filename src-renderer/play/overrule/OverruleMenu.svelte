<script lang="ts">
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import Menu from '../../ui/Menu.svelte';
  import { OVERRULE_TOPICS, type OverruleTopic } from './topic';

  const { ruleset, onopen }: { ruleset: Ruleset; onopen: (about: OverruleTopic['about']) => void } =
    $props();
  const topics = $derived(
    OVERRULE_TOPICS.filter(({ about }) => about !== 'counter' || ruleset.counters.length > 0),
  );
</script>

<Menu
  label="Overrule"
  items={topics.map(({ about, label }) => ({ label, run: () => onopen(about) }))}
/>
<button class="quiet" title="Roll on any table or procedure" onclick={() => onopen('roll')}>
  Roll on…
</button>

<style>
  button {
    flex: none;
  }
</style>
