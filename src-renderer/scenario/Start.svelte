<script lang="ts">
  import { copyOfScenario, emptyScenario } from '#shared/edit/scenario/draft';
  import { parseDraft } from '#shared/files/document';
  import { shippedScenarios, standardRuleset } from '#shared/files/shipped';
  import { quickBattle } from '#shared/generate/quickBattle';
  import { GRIDS } from '#shared/grid/square';
  import { unwrap } from '#shared/util/result';
  import MapPicture from '../play/MapPicture.svelte';
  import { chooseFile, warnAbout } from '../session/files';
  import { freshSeed } from '../session/game.svelte';
  import { fromFile } from '../session/openDocument.svelte';
  import type { Session } from '../session/session';
  import { GRID_NAMES } from '../play/gridNames';

  const { session }: { session: Session<'host' | 'messages' | 'scenarios'> } = $props();
  const standard = standardRuleset();

  /** Opens the file in the editor. The top bar's Open would set a finished scenario up for play. */
  async function editFile(): Promise<void> {
    const file = await chooseFile(session, 'open', (bytes) => parseDraft(bytes, 'scenario'));
    if (!file) return;
    warnAbout(session.messages, file.name, file.warnings);
    await session.scenarios.takeUp(file.draft, fromFile(file));
  }

  const STARTS = [
    {
      title: 'An empty board',
      text: 'Eight squares by eight, under the standard rules. You can change both.',
      run: () => session.scenarios.takeUp(emptyScenario(standard)),
    },
    {
      title: 'A quick battle',
      text: 'Ground and two even armies, drawn by lot, for you to improve on.',
      run: () => session.scenarios.takeUp(unwrap(quickBattle(standard, freshSeed() % 100_000))),
    },
    {
      title: 'A scenario file',
      text: 'One that you saved, finished or not, or that another host sent you.',
      run: editFile,
    },
  ];
</script>

<div class="starts">
  {#each STARTS as { title, text, run } (title)}
    <button class="card stack pickable" onclick={run}>
      <strong>{title}</strong>
      <span class="muted">{text}</span>
    </button>
  {/each}
</div>
<h3 class="eyebrow">Or an empty board of</h3>
<p class="row wrap">
  {#each GRIDS.slice(1) as grid (grid)}
    <button onclick={() => session.scenarios.takeUp(emptyScenario(standard, grid))}>
      {GRID_NAMES[grid].name}
    </button>
  {/each}
</p>
<h3 class="eyebrow">Or a copy of</h3>
<div class="copies">
  {#each shippedScenarios() as scenario (scenario.id)}
    <button
      class="card stack pickable"
      onclick={() => session.scenarios.takeUp(copyOfScenario(scenario))}
    >
      <MapPicture of={scenario} />
      <span>{scenario.name}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 1rem;
  }

  .starts {
    grid-template-columns: repeat(3, 1fr);
    margin-top: 0.8rem;
  }

  .copies {
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  }

  h3 {
    margin: 1.2rem 0 0.4rem;
  }

  .card {
    justify-content: start;
    align-items: start;
  }

  .copies .card {
    padding: 0.4rem;
    font-weight: 600;
  }

  strong {
    font: 600 1.3rem var(--serif);
  }
</style>
