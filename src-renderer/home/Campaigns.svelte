<script lang="ts">
  import { copyOfCampaign } from '#shared/campaign/draft';
  import { scenarioOf } from '#shared/campaign/rules';
  import { shippedCampaigns } from '#shared/files/shippedCampaigns';
  import MapPicture from '../play/MapPicture.svelte';
  import type { Session } from '../session/session';

  const { session }: { session: Session<'battles' | 'campaigns'> } = $props();
</script>

<section class="stack" aria-labelledby="campaigns">
  <h2 id="campaigns" class="eyebrow">Campaigns</h2>
  {#each shippedCampaigns() as campaign (campaign.id)}
    <button class="card pickable" data-once onclick={() => session.battles.startCampaign(campaign)}>
      <span class="maps">
        {#each campaign.battles.slice(0, 3) as battle (battle.id)}
          <MapPicture of={scenarioOf(campaign, battle)} />
        {/each}
      </span>
      <span class="words stack">
        <strong class="card-title">{campaign.name}</strong>
        <span class="muted">{campaign.summary}</span>
      </span>
    </button>
    <button
      class="quiet"
      data-once
      onclick={() => session.campaigns.takeUp(copyOfCampaign(campaign))}
    >
      Write your own campaign
    </button>
  {/each}
</section>

<style>
  .card {
    display: grid;
    gap: 0;
    padding: 0;
    overflow: hidden;
  }

  .maps {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
  }

  .words {
    gap: 0.1rem;
    padding: 0.6rem 0.85rem 0.75rem;
  }

  .quiet {
    color: var(--accent);
  }
</style>
