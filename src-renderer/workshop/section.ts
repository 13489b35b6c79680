import type { Component } from 'svelte';
import type { Workshop } from './workshop.svelte';

export interface Section {
  title: string;
  /** The fields of a ruleset that it edits. */
  parts: [string, ...string[]];
  editor: Component<{ workshop: Workshop }>;
}

export type Sections = [Section, ...Section[]];

/** The one that edits a field, or else the first. */
export function sectionAmong(sections: Sections, part: unknown): Section {
  return sections.find(({ parts }) => parts.some((one) => one === part)) ?? sections[0];
}
