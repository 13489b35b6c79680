<script lang="ts">
  import type { Battle } from '#shared/battle/history';
  import { lastTake } from '#shared/battle/retake';
  import Dialog from '../Dialog.svelte';
  import NoteOverrule from './NoteOverrule.svelte';
  import RecruitOverrule from './RecruitOverrule.svelte';
  import ResultOverrule from './ResultOverrule.svelte';
  import TurnOverrule from './TurnOverrule.svelte';
  import UnitOverrule from './UnitOverrule.svelte';
  import type { Matter, OverruleProps } from './matter';

  interface Props extends Omit<OverruleProps, 'onclose'> {
    battle: Battle;
    matter: Matter | null;
    onplace?: (unit: string) => void;
  }

  let { battle, view, matter = $bindable(), onact, onplace }: Props = $props();
  const common = $derived({ view, onact, onclose: () => (matter = null) });
  const take = $derived(matter?.about === 'result' ? lastTake(battle) : null);
  const unit = $derived.by(() => {
    const units = Object.values(view.units).filter(({ removed }) => !removed);
    return units.find(({ id }) => matter?.about === 'unit' && id === matter.unit) ?? units[0];
  });
</script>

{#if matter && matter.about !== 'result' && view.owed}
  <Dialog title="Finish this first" onclose={common.onclose}>
    <p>
      {view.owed.choices
        ? 'A question is waiting for its answer'
        : 'A roll is waiting for its dice'}. Give that, or undo, and then overrule.
    </p>
  </Dialog>
{:else if matter?.about === 'unit' && unit}
  <UnitOverrule
    {...common}
    {unit}
    {onplace}
    onswitch={(unit) => (matter = { about: 'unit', unit })}
  />
{:else if matter?.about === 'unit' || matter?.about === 'recruit'}
  <RecruitOverrule {...common} suggested={matter.about === 'recruit' ? matter.name : ''} />
{:else if matter?.about === 'note'}
  <NoteOverrule {...common} />
{:else if matter?.about === 'turn'}
  <TurnOverrule {...common} />
{:else if take}
  <ResultOverrule {...common} {take} />
{:else if matter}
  <Dialog title="The last result" onclose={common.onclose}>
    <p>There has been no combat yet.</p>
  </Dialog>
{/if}
