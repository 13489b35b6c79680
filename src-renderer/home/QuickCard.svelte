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
    <strong class="card-title">{title}</strong>
    <span class="muted">{text}</span>
  </span>
</button>

<style>
  button {
    gap: 0.9rem;
    justify-content: flex-start;
    color: var(--accent);
  }

  .stack {
    flex: 1;
    gap: 0.1rem;
  }

  strong {
    color: var(--text);
  }
</style>
