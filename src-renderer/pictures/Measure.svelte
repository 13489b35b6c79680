<!-- A decimal that can be typed, or stepped with the arrow keys. What does not read is passed over. -->
<script lang="ts">
  import Field from '../ui/form/Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    value: number;
    step: number;
    onset: (value: number) => void;
  }

  const { label, hint, value, step, onset }: Props = $props();
  let typed = $state<string | null>(null);

  function type(text: string): void {
    typed = text;
    const number = Number(text.replace(',', '.').replace('−', '-'));
    if (text.trim() !== '' && Number.isFinite(number)) onset(number);
  }

  function onkeydown(event: KeyboardEvent): void {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (sign === undefined) return;
    event.preventDefault();
    typed = null;
    onset(value + sign * step * (event.shiftKey ? 10 : 1));
  }
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <input
      {...control}
      inputmode="decimal"
      autocomplete="off"
      bind:value={() => typed ?? String(Number(value.toFixed(2))), type}
      {onkeydown}
      onblur={() => (typed = null)}
    />
  {/snippet}
</Field>
