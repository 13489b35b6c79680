<script lang="ts">
  import Field from '../../ui/form/Field.svelte';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    fractions?: boolean;
  }

  let { label, value = $bindable(), least, most, fractions = false }: Props = $props();

  function take({ valueAsNumber: typed }: HTMLInputElement): void {
    if (Number.isFinite(typed))
      value = Math.max(least, Math.min(most, fractions ? typed : Math.round(typed)));
  }
</script>

<Field {label}>
  {#snippet children(control)}
    <input
      {...control}
      type="number"
      min={least}
      max={most}
      step={fractions ? 'any' : 1}
      value={Math.min(value, most)}
      oninput={({ currentTarget }) => take(currentTarget)}
      onchange={({ currentTarget }) => (currentTarget.valueAsNumber = Math.min(value, most))}
    />
  {/snippet}
</Field>
