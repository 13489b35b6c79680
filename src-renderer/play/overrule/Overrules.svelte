<script lang="ts">
  import type { Battle } from '#shared/battle/history/history';
  import { lastTake } from '#shared/battle/history/retake';
  import { type Viewer, viewFor } from '#shared/battle/view';
  import { isUnknown } from '#shared/present/fog';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Preference } from '../../ui/preference.svelte';
  import CounterOverrule from './CounterOverrule.svelte';
  import HandRollForm from './HandRollForm.svelte';
  import OverruleForm from './OverruleForm.svelte';
  import RecruitOverrule from './RecruitOverrule.svelte';
  import ResultOverrule from './ResultOverrule.svelte';
  import TurnOverrule from './TurnOverrule.svelte';
  import UnitOverrule from './UnitOverrule.svelte';
  import type { OverruleProps, OverruleTopic } from './topic';

  interface Props extends Pick<OverruleProps, 'view' | 'onact'> {
    battle: Battle;
    /** Whose view it is. */
    viewer?: Viewer;
    topic: OverruleTopic | null;
    diceSource: Preference<'app' | 'table'>;
    onplace?: (unit: string) => void;
    ontend?: (unit: string) => void;
  }

  let {
    battle,
    view: seen,
    viewer = 'public',
    topic = $bindable(),
    diceSource,
    onact,
    onplace,
    ontend,
  }: Props = $props();

  /** Players may share this screen, so it shows what is hidden from them only when the host asks. */
  let revealed = $state(false);
  let lastRolledOn = $state('');
  const view = $derived(revealed ? viewFor('host', battle.state) : seen);
  const common = $derived({ view, state: battle.state, onact, onclose: () => (topic = null) });
  const take = $derived(topic?.about === 'result' ? lastTake(battle) : null);
  const unit = $derived.by(() => {
    const units = Object.values(view.units).filter((one) => !one.removed && !isUnknown(one));
    return units.find(({ id }) => topic?.about === 'unit' && id === topic.unit) ?? units[0];
  });

  function reveal(): boolean {
    const due = Object.values(battle.state.units).find((one) => one.arrival ?? one.concealed);
    // The blank base that was pointed at comes first.
    const wanted = topic?.about === 'unit' ? battle.state.units[topic.unit ?? ''] : undefined;
    if (due)
      [revealed, topic] = [true, { about: 'unit', unit: wanted?.concealed ? wanted.id : due.id }];
    return due !== undefined;
  }

  $effect(() => {
    if (!topic) revealed = false;
  });
</script>

{#if topic && topic.about !== 'result' && view.owed}
  <Dialog title="Finish this first" onclose={common.onclose}>
    <p>
      {view.owed.kind === 'question'
        ? 'A question is waiting for its answer'
        : 'A roll is waiting for its dice'}. Give that, or undo, and then {topic.about === 'roll'
        ? 'roll'
        : 'overrule'}.
    </p>
  </Dialog>
{:else if topic?.about === 'unit' && unit}
  {#key revealed}
    <UnitOverrule
      {...common}
      {unit}
      {onplace}
      {ontend}
      onreveal={viewer === 'host' || revealed ? undefined : reveal}
      onswitch={(unit) => (topic = { about: 'unit', unit })}
    />
  {/key}
{:else if topic?.about === 'unit' || topic?.about === 'recruit'}
  <RecruitOverrule {...common} suggested={topic.about === 'recruit' ? topic.name : ''} />
{:else if topic?.about === 'note'}
  {let text = $state('')}
  <OverruleForm
    {...common}
    title="Add a note"
    confirm="Add to the log"
    action={() => ({ type: 'note', text })}
  >
    <label class="full-width">
      Note <input bind:value={text} required maxlength="2000" autocomplete="off" data-first />
    </label>
  </OverruleForm>
{:else if topic?.about === 'roll'}
  <HandRollForm {...common} {diceSource} unit={topic.unit} bind:on={lastRolledOn} />
{:else if topic?.about === 'counter'}
  <CounterOverrule {...common} unit={topic.unit} />
{:else if topic?.about === 'turn'}
  <TurnOverrule {...common} />
{:else if take}
  <ResultOverrule {...common} {take} {viewer} />
{:else if topic}
  <Dialog title="The last result" onclose={common.onclose}>
    <p>There has been no combat yet.</p>
  </Dialog>
{/if}
