<script lang="ts" generics="O extends Order">
  import type { Blow } from '#shared/battle/fighting/engagement';
  import { withTactics } from '#shared/battle/fighting/tactics';
  import type { Situation } from '#shared/battle/state/state';
  import type { Order } from '#shared/rules/schema/order';
  import Dialog from '../../ui/Dialog.svelte';
  import AttackPlan from './AttackPlan.svelte';
  import { asShown } from './planning';

  interface Props {
    view: Situation;
    title: string;
    /** With any choices to start from. */
    order: O;
    blowsOf: (order: O) => Blow[];
    /** The units whose choices the user makes. */
    commanded: readonly string[];
    /** What the two buttons say. */
    words?: { confirm: string; cancel: string };
    onconfirm: (order: O) => void;
    oncancel: () => void;
  }

  const USUAL_WORDS = { confirm: 'Roll', cancel: 'Cancel' };
  const props: Props = $props();
  const { view, title, blowsOf, commanded, words = USUAL_WORDS, oncancel } = $derived(props);

  let order = $derived(props.order);
  const blows = $derived(blowsOf(order));
  const isMine = ({ striker }: Blow): boolean => commanded.some((id) => id === striker.unit?.id);
  const mine = $derived(blows.filter(isMine));

  function confirm(): void {
    props.onconfirm(mine.reduce((so, blow) => asShown(so, blow), order));
  }

  /** Enter confirms from any choice, but not while it is still held from picking the target. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    if (event.repeat) return event.preventDefault();
    if (!(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    confirm();
  }
</script>

<svelte:window {onkeydown} />

<Dialog {title} onclose={oncancel}>
  <div class="planner stack">
    {#each [...mine, ...blows.filter((blow) => !isMine(blow))] as blow (blow.reply)}
      {const unit = $derived(isMine(blow) ? blow.striker.unit : null)}
      <AttackPlan
        {view}
        {blow}
        onchange={unit ? (change) => (order = withTactics(order, unit.id, change)) : undefined}
      />
    {/each}
  </div>
  {#snippet buttons()}
    <p class="muted">{blows.length > 1 ? 'Both sides roll before any damage is placed.' : ''}</p>
    <button onclick={oncancel}>{words.cancel}</button>
    <button class="primary" onclick={confirm}>
      {words.confirm} <kbd aria-hidden="true">Enter</kbd>
    </button>
  {/snippet}
</Dialog>

<style>
  :global(dialog[open]):has(.planner) {
    gap: 0.6rem;
    width: min(84rem, 96vw);
    max-height: 96vh;
    padding-block: 1rem;
  }

  p {
    flex: 1;
  }
</style>
