<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    onpick: () => void;
  }

  const { icon: Icon, title, text, onpick }: Props = $props();
</script>

<button class="card" onclick={onpick}>
  <Icon size="2.4rem" strokeWidth={1.5} />
  <span class="stack">
    <strong>{title}</strong>
    <span class="muted">{text}</span>
  </span>
</button>

<style>
  button {
    gap: 0.9rem;
    justify-content: flex-start;
    color: var(--accent);
    text-align: left;
  }

  .stack {
    flex: 1;
    gap: 0.1rem;
  }

  strong {
    color: var(--text);
    font: 600 1.3rem/1.15 var(--serif);
  }
</style>
