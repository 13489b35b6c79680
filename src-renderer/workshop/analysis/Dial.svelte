<script lang="ts">
  import Field from '../../ui/form/Field.svelte';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
  }

  let { label, value = $bindable(), least, most }: Props = $props();

  function take({ valueAsNumber: typed }: HTMLInputElement): void {
    if (Number.isFinite(typed)) value = Math.max(least, Math.min(most, Math.round(typed)));
  }
</script>

<Field {label}>
  {#snippet children(control)}
    <input
      {...control}
      type="number"
      min={least}
      max={most}
      value={Math.min(value, most)}
      oninput={({ currentTarget }) => take(currentTarget)}
      onchange={({ currentTarget }) => (currentTarget.valueAsNumber = Math.min(value, most))}
    />
  {/snippet}
</Field>
