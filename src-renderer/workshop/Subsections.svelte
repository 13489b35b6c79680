<!-- A second row of parts, below an editor's own, and the one of them that is on show. -->
<script lang="ts">
  import EditorNav from '../ui/form/EditorNav.svelte';
  import { type Sections, sectionAmong } from './section';
  import type { Workshop } from './workshop.svelte';

  interface Props {
    workshop: Workshop;
    label: string;
    sections: Sections;
  }

  const { workshop, label, sections }: Props = $props();
  const section = $derived(sectionAmong(sections, workshop.part));
</script>

<div class="below-bar">
  <div class="bar">
    <EditorNav
      {label}
      parts={sections}
      current={section}
      faulty={sections.filter(({ parts }) =>
        workshop.problems.some(({ path }) => parts.includes(String(path?.[0]))),
      )}
      titleOf={({ title }) => title}
      onpick={({ parts }) => workshop.reveal([parts[0]])}
    />
  </div>
  <section.editor {workshop} />
</div>

<style>
  .bar {
    padding: 0.2rem 0.7rem;
    border-bottom: 1px solid var(--border);
    font-size: 0.9rem;
  }
</style>
