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
  /** Says why the odds are not for the number that was typed. */
  let hint = $state('');

  function take({ valueAsNumber: typed }: HTMLInputElement): void {
    hint = typed > most ? `At most ${most}.` : typed < least ? `At least ${least}.` : '';
    if (Number.isFinite(typed))
      value = Math.max(least, Math.min(most, fractions ? typed : Math.round(typed)));
  }
</script>

<Field {label} {hint}>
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
