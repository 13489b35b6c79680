<script lang="ts" generics="T extends string">
  interface Props {
    legend: string;
    choices: readonly T[];
    labels: Record<T, string>;
    chosen: readonly T[];
    onchange: (chosen: T[]) => void;
  }

  const { legend, choices, labels, chosen, onchange }: Props = $props();

  function toggle(choice: T): void {
    const others = chosen.filter((one) => one !== choice);
    onchange(others.length < chosen.length ? others : [...chosen, choice]);
  }
</script>

<fieldset>
  <legend class="eyebrow">{legend}</legend>
  {#each choices as choice (choice)}
    <label class="row">
      <input type="checkbox" checked={chosen.includes(choice)} onchange={() => toggle(choice)} />
      {labels[choice]}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.15rem 0.5rem;
  }

  label {
    gap: 0.3rem;
  }
</style>
