<script lang="ts">
  interface Props {
    reason: string;
    ontake: () => void;
    ondismiss: () => void;
  }

  const { reason, ontake, ondismiss }: Props = $props();
</script>

<section class="card stack" aria-label="Hint">
  <p role="alert"><strong>Hint.</strong> {reason}</p>
  <div class="row">
    <button class="primary" onclick={ontake}>Do it <kbd aria-hidden="true">H</kbd></button>
    <button onclick={ondismiss}>No, thanks</button>
  </div>
</section>

<style>
  section {
    border-color: var(--accent);
  }
</style>
