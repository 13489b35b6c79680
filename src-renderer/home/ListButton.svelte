<script lang="ts">
  const { name, details, onclick }: { name: string; details: string; onclick: () => void } =
    $props();
</script>

<button class="quiet list-button" data-once {onclick}>
  <span class="one-line" title={name}>{name}</span>
  <small class="muted one-line" title={details}>{details}</small>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
</style>
