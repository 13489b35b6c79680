<script lang="ts">
  import { tick } from 'svelte';
  import { type Member, hpLeft } from '#shared/rules/schema/party';
  import { describeProfile } from './words';

  interface Props {
    label: string;
    /** In the order in which damage finds them. */
    targets: readonly Member[];
    /** Left out where the order is not the user's to choose. */
    onorder?: (ids: string[]) => void;
  }

  const { label, targets, onorder }: Props = $props();

  async function move(select: HTMLSelectElement, id: string): Promise<void> {
    const others = targets.map((target) => target.id).filter((other) => other !== id);
    onorder?.(others.toSpliced(select.selectedIndex, 0, id));
    // Moving a row in the page takes the focus from it.
    await tick();
    select.focus();
  }
</script>

<ol class="plain" aria-label={label}>
  {#each targets as target, place (target.id)}
    <li class={['row', { chosen: onorder }]} title={describeProfile(target)}>
      {#if onorder && targets.length > 1}
        <select
          aria-label="Place of {target.name} among the targets"
          value={place}
          onchange={({ currentTarget }) => move(currentTarget, target.id)}
        >
          {#each targets.keys() as at (at)}<option value={at}>{at + 1}</option>{/each}
        </select>
      {:else}
        <span class="muted">{place + 1}</span>
      {/if}
      <span>
        {target.name}
        <small class="muted">
          {hpLeft(target)} HP, {target.armour}{target.flying ? ', flying' : ''}
        </small>
      </span>
    </li>
  {/each}
</ol>

<style>
  .chosen {
    min-height: 2.1rem;
  }

  select {
    flex: none;
    padding: 0.2rem 0.25rem;
  }

  span {
    min-width: 0;
  }
</style>
