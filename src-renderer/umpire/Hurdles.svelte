<!-- What an order costs and must pass, with any figure that its cost depends on. -->
<script lang="ts">
  import { needsOfMoment } from '#shared/battle/battlefield/table/needs';
  import { realTable } from '#shared/battle/battlefield/table/table';
  import { refuseUnpaid } from '#shared/battle/engine/orders';
  import { momentsAt, procedureOf } from '#shared/battle/fighting/moments';
  import { forceAlone } from '#shared/battle/fighting/values';
  import { foreseeTests } from '#shared/battle/foresight/moments';
  import { inputsOf } from '#shared/combat/values';
  import { inputsIn } from '#shared/rules/formulas/inputs';
  import type { Order } from '#shared/rules/schema/order';
  import MomentOdds from '../play/odds/MomentOdds.svelte';
  import { describeHurdles, describePrice } from '../play/odds/beforehand';
  import Figure from './Figure.svelte';
  import type { UmpireDesk } from './desk.svelte';
  import { figuresRead } from './figures';

  /** `brief` keeps it to one line, where the odds of a fight need the room. */
  const {
    desk,
    order,
    brief = false,
  }: { desk: UmpireDesk; order: Order; brief?: boolean } = $props();
  const { view, actor } = $derived(desk);
  const text = $derived(actor ? (brief ? describeHurdles : describePrice)(view, order) : '');

  const tests = $derived(brief ? [] : foreseeTests(view, order));
  const asksDistance = $derived(
    momentsAt(view.ruleset, 'beforeAction').some((moment) =>
      inputsOf(procedureOf(moment, view.ruleset), view.ruleset).some(
        ({ id }) => id === 'commanderDistance',
      ),
    ),
  );

  const figures = $derived.by(() => {
    const { ruleset } = view;
    if (!actor || !describePrice(view, order)) return [];
    const read = inputsIn(ruleset, ruleset.orders?.cost ?? 1).filter(
      ({ of, kind }) => !of && kind === 'fact',
    );
    const fight = {
      ...forceAlone(view, { side: actor.side }),
      defender: realTable.contextOf(view, order),
    };
    return figuresRead(view, fight, needsOfMoment(ruleset, read), 'enemy', order.stated?.own ?? {});
  });
</script>

{#if text}
  <div class="row wrap">
    <p class={['fill', { warning: refuseUnpaid(view, order) }]}>{text}</p>
    {#each figures as { changed, ...figure }, index (index)}
      <Figure {...figure} onchange={(typed) => desk.state({ own: changed(typed) })} />
    {/each}
  </div>
{/if}
<MomentOdds {view} moments={tests} nothing="Goes ahead" />
{#if tests.length > 0 && asksDistance}
  <p class="muted small">
    These odds are for a unit that is with its commander. You will be asked how far off it is.
  </p>
{/if}
