<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    ontick: (checked: boolean) => void;
    hint?: string;
  }

  const { label, checked, ontick, hint }: Props = $props();
</script>

<label class="row full-width">
  <input type="checkbox" bind:checked={() => checked, ontick} />
  <span>
    {label}
    {#if hint}<small class="muted small">{hint}</small>{/if}
  </span>
</label>

<style>
  label {
    align-items: flex-start;
  }

  input {
    flex: none;
    margin: 0.25rem 0 0;
  }

  small {
    display: block;
  }
</style>
