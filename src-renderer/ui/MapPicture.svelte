<script lang="ts">
  import { sceneToSvg } from '#shared/art/svg';
  import type { BattleState } from '#shared/battle/state';
  import { viewFor } from '#shared/battle/view';
  import { svgAddress } from './format';
  import { sceneOf } from '#shared/print/sceneOf';

  const { state }: { state: BattleState } = $props();
</script>

<img src={svgAddress(sceneToSvg(sceneOf(viewFor('public', state).view)))} alt="" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    object-fit: cover;
  }
</style>
