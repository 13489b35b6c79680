<!-- An exported article itself, in a shadow tree so that the app's styles and its own stay apart. -->
<script lang="ts">
  const { label, style, article }: { label: string; style: string; article: string } = $props();

  function present(sheet: HTMLElement): void {
    const root = sheet.shadowRoot ?? sheet.attachShadow({ mode: 'open' });
    const styles = new CSSStyleSheet();
    styles.replaceSync(style);
    root.adoptedStyleSheets = [styles];
    root.innerHTML = article;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="sheet scrolls" role="document" aria-label={label} tabindex="0" {@attach present}></div>

<style>
  .sheet {
    position: relative;
    padding: 1.5rem;
    background: var(--well);
    outline-offset: -2px;
  }
</style>
