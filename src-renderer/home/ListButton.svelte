<script lang="ts">
  const { name, details, onclick }: { name: string; details: string; onclick: () => void } =
    $props();
</script>

<button class="quiet" data-once {onclick}>
  <span title={name}>{name}</span>
  <small class="muted" title={details}>{details}</small>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    text-align: left;
  }

  button > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
