<!-- What the order in the making costs, and the odds of its tests, until there is an attack to weigh. -->
<script lang="ts">
  import { foreseeMoments, foreseeTests } from '#shared/battle/foresight/moments';
  import { legalUnitActions } from '#shared/battle/orders/legality';
  import { positionAfter } from '#shared/battle/orders/wholeOrders';
  import { subjectOf } from '#shared/battle/state/forces';
  import type { Situation } from '#shared/battle/state/state';
  import { hasCommandRules } from '#shared/present/standings';
  import type { Order } from '#shared/rules/schema/order';
  import MomentOdds from '../play/odds/MomentOdds.svelte';
  import { describePrice } from '../play/odds/beforehand';
  import { moveIn } from '../session/orderDraft';
  import type { Commander } from './commander.svelte';

  const { view, commander }: { view: Situation; commander: Commander } = $props();
  const { draft, unit, routes, hovered, intent } = $derived(commander);

  /** With nothing chosen yet, any order that the unit could be given stands for the rest. */
  const order = $derived.by((): Order | null => {
    if (!draft || intent || view.owed || !hasCommandRules(view.ruleset)) return null;
    const to = hovered !== null && routes.has(hovered) ? hovered : [...routes.keys()][0];
    const [deed] = to ? [] : legalUnitActions(view, positionAfter(view, draft));
    return moveIn(view, draft) ?? { unit: draft.unit, to, deed };
  });
  const price = $derived(order ? describePrice(view, order) : '');
  const tests = $derived(order ? foreseeTests(view, order) : []);
  const rallies = $derived(
    order && unit && commander.refusal('rally') === null
      ? foreseeMoments(view, 'rally', subjectOf(unit))
      : [],
  );
</script>

{#if price || tests.length + rallies.length > 0}
  <section class="stack" aria-label="Before the order">
    <h2 class="eyebrow">If you order {unit?.name}</h2>
    <div class="card stack">
      {#if price}<p>{price}</p>{/if}
      <MomentOdds {view} moments={tests} nothing="Goes ahead" />
      <MomentOdds {view} moments={rallies} lead="If it rallies: " />
    </div>
  </section>
{/if}
