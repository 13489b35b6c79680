<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { copyMoment, deleteMoment, nameOfMoment } from '#shared/edit/moments';
  import { MOMENT_TIMES } from '#shared/rules/schema/moment';
  import { listed } from '#shared/util/words';
  import Dialog from '../../ui/Dialog.svelte';
  import ItemList from '../../ui/form/ItemList.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import Page from '../Page.svelte';
  import Panes from '../Panes.svelte';
  import OddsTabs from '../analysis/OddsTabs.svelte';
  import { MOMENT_PANELS } from '../analysis/panels';
  import { procedureStudy } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import MomentEditor from './MomentEditor.svelte';
  import Patterns from './Patterns.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { rules, root } = $derived(workshop);
  const index = $derived(workshop.picked('moments'));
  const all = $derived(root.at('moments').items());
  const shown = $derived(workshop.listed('moments').flatMap((at) => all[at] ?? []));
  const moment = $derived(all[index]);
  const id = $derived(moment?.value.procedure ?? '');
  const study = $derived(procedureStudy(rules, id, workshop.baselineOf(id)));
  const inherited = $derived(rules.moments.filter((_, at) => !workshop.isOwn('moments', at)));
  let panes: { focusName: () => Promise<void> };
  let adding = $state(false);

  function hasFaultySteps(procedure: string): boolean {
    const own = root
      .at('procedures')
      .items()
      .find(({ value }) => value.id === procedure);
    return own !== undefined && own.problems.length > 0;
  }

  function copy(): void {
    const path = ['moments', index + 1];
    workshop.edit(path, (draft) => copyMoment(draft, index, Math.random()));
    workshop.reveal(path);
    void panes.focusName();
  }

  function remove(): void {
    if (!moment) return;
    const [name, before] = [nameOfMoment(rules, moment.value), rules.procedures.length];
    workshop.edit(moment.path, (draft) => deleteMoment(draft, index));
    const steps = workshop.rules.procedures.length < before ? ', with its steps' : '';
    workshop.session.messages.say(`Deleted ${name}${steps}. Undo brings it back.`);
  }

  function swapWith(other: number): void {
    const from = index;
    workshop.edit(['moments', other], ({ moments }) =>
      moments.splice(other, 0, ...moments.splice(from, 1)),
    );
    workshop.reveal(['moments', other]);
  }

  /** Its neighbours among those that run at the same time, whose order matters. */
  const fellows = $derived(
    shown.filter(({ value }) => value.at === moment?.value.at).map(({ path }) => Number(path[1])),
  );
</script>

{#snippet odds()}{#if moment}<Notes of={moment} />{/if}{#key id}<OddsTabs
      {workshop}
      {study}
      panels={MOMENT_PANELS}
    />{/key}{/snippet}

<Panes bind:this={panes} beside={moment && odds}>
  <ItemList
    label="Moments"
    items={shown.map(({ value, problems }) => ({
      name: nameOfMoment(rules, value),
      detail: MOMENT_TIMES[value.at],
      faulty: problems.length > 0 || hasFaultySteps(value.procedure),
    }))}
    current={shown.findIndex(({ path }) => path[1] === index)}
    onpick={(place) => workshop.reveal(shown[place]?.path ?? [])}
    oncopy={copy}
    ondelete={remove}
  >
    {#if fellows.length > 1}
      {const place = $derived(fellows.indexOf(index))}
      <div class="halves" title="Of those that run at the same moment">
        <button disabled={place === 0} onclick={() => swapWith(fellows[place - 1] ?? index)}>
          Sooner
        </button>
        <button
          disabled={place === fellows.length - 1}
          onclick={() => swapWith(fellows[place + 1] ?? index)}
        >
          Later
        </button>
      </div>
    {/if}
    <button data-once onclick={() => (adding = true)}><Plus size="1em" /> Add a rule</button>
  </ItemList>
  {#key index}
    <Page>
      {#if moment}
        <MomentEditor {workshop} {moment} {study} />
      {:else}
        <p>
          {workshop.scenario
            ? 'Give this scenario rules of its own.'
            : 'So far every unit obeys, and nothing unforeseen happens.'}
          Each of these adds all that it needs and plays at once. Then change its numbers beside its odds.
        </p>
        <Patterns {workshop} />
      {/if}
      {#if inherited.length > 0}
        <p class="muted">
          The ruleset also runs {listed([
            ...new Set(inherited.map((one) => nameOfMoment(rules, one))),
          ])}.
        </p>
      {/if}
    </Page>
  {/key}
</Panes>

{#if adding}
  <Dialog title="Add a rule" wide onclose={() => (adding = false)}>
    <Patterns {workshop} onadd={() => (adding = false)} />
    {#snippet buttons()}<button onclick={() => (adding = false)}>Cancel</button>{/snippet}
  </Dialog>
{/if}
