<script lang="ts">
  import { missingCodes } from '#shared/edit/legend';
  import type { TableDraftOf } from '#shared/edit/rulesetDraft';
  import type { MarkerNames } from '#shared/rules/effectWords';
  import { LIMITS } from '#shared/util/limits';
  import { counted, listed } from '#shared/util/words';
  import type { Slot } from '../../ui/form/slot';

  const { of, markers }: { of: Slot<TableDraftOf<'lookup'>>; markers: MarkerNames } = $props();
  const NAMED = 12;
  const room = $derived(Math.max(0, LIMITS.tableRows - of.value.legend.length));
  const codes = $derived(missingCodes(of.value, markers).slice(0, room));
  const names = $derived(
    codes.length > NAMED ? [...codes.slice(0, NAMED), `${codes.length - NAMED} more`] : codes,
  );

  function add(): void {
    const entries = codes.map((code) => ({ code, attacker: [], defender: [] }));
    of.update(({ legend }) => legend.push(...entries), ['legend']);
  }
</script>

{#if codes.length > 0}
  <p class="row">
    <span>The legend lacks {listed(names)}.</span>
    <button onclick={add}>Add {counted(codes.length, 'code')} to the legend</button>
  </p>
{/if}

<style>
  p {
    flex-wrap: wrap;
  }
</style>
