<script lang="ts">
  import { untrack } from 'svelte';
  import { campaignFrom } from '#shared/campaign/edits';
  import { shippedCampaigns } from '#shared/files/shippedCampaigns';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { SIDES } from '#shared/rules/schema/side';
  import { assertDefined } from '#shared/util/result';
  import type { Draft } from '../session/draft.svelte';
  import EditorFrame from '../ui/form/EditorFrame.svelte';
  import Fields from '../ui/form/Fields.svelte';
  import ProblemsButton from '../ui/form/ProblemsButton.svelte';
  import TextField from '../ui/form/TextField.svelte';
  import CarriedUnits from './CarriedUnits.svelte';
  import RoadEditor from './RoadEditor.svelte';
  import ScenarioDialog from './ScenarioDialog.svelte';
  import { type EditorSession, PARTS, type RulesEditor, editorOf, partOf } from './editor.svelte';

  interface Props {
    session: EditorSession;
    draft: Draft<'campaign'>;
    rules: RulesEditor;
  }

  const { session, draft, rules }: Props = $props();
  const editor = untrack(() => editorOf(session, draft));
  const { root } = $derived(editor);
  let starting = $state(false);

  $effect(() => draft.onRevisit((path) => editor.reveal(path)));

  function startFrom(scenario: Scenario): void {
    const example = assertDefined(shippedCampaigns()[0], 'a shipped campaign');
    void session.campaigns.takeUp(campaignFrom(scenario, example));
  }
</script>

<EditorFrame
  label="Parts of the campaign"
  parts={PARTS}
  current={editor.part}
  faulty={editor.problems.map(({ path }) => partOf(path))}
  onpick={(part) => ([editor.part, editor.wanted] = [part, null])}
>
  {#snippet commands()}
    <ProblemsButton problems={editor.problems} onreveal={(path) => editor.reveal(path)} />
    <button onclick={() => (starting = true)}>New campaign…</button>
    <button class="primary" data-once onclick={() => editor.play()}>Play</button>
  {/snippet}
  {#snippet notice()}
    {#if editor.changed}
      <div class="row changed" role="alert">
        <p>The scenario editor has changes to {editor.changed.name} that are not here yet.</p>
        <button class="primary" onclick={() => editor.takeBack()}>Use the changes</button>
        <button class="quiet" onclick={() => editor.catchUp()}>Not now</button>
      </div>
    {/if}
  {/snippet}
  {#if editor.part === 'Road'}
    <RoadEditor {editor} />
  {:else if editor.part === 'Recovery and honours'}
    {@render rules(draft, editor.wanted)}
  {:else}
    <div class="scrolls">
      <div class="page stack">
        {#if editor.part === 'Units'}
          <CarriedUnits {editor} />
        {:else}
          <Fields>
            <TextField label="Name" of={root.at('name')} />
            {#each SIDES as side (side)}
              <TextField label="Side {side + 1}" of={root.at('sides').at(side).at('name')} />
            {/each}
            <TextField label="Summary" of={root.at('summary')} lines={2} />
            <TextField
              label="Notes"
              of={root.at('notes')}
              lines={5}
              hint="Players read these between battles."
            />
          </Fields>
          <p class="muted">Every battle is fought by {editor.campaign.ruleset.name}.</p>
        {/if}
      </div>
    </div>
  {/if}
</EditorFrame>

{#if starting}
  <ScenarioDialog
    {session}
    title="Choose the first battle of a new campaign"
    onpick={startFrom}
    onclose={() => (starting = false)}
  />
{/if}

<style>
  .page {
    gap: 1rem;
    max-width: 70rem;
    margin: auto;
    padding: 1.2rem 1.4rem;
  }

  .changed {
    flex-basis: 100%;
    padding: 0.3rem 0.7rem;
    border-left: 3px solid var(--accent);
    background: var(--raised);
  }
</style>
