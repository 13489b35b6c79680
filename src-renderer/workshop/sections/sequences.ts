import type { Component } from 'svelte';
import type { SequenceRules } from '#shared/model/ruleset';
import type { Workshop } from '../workshop.svelte';
import BySide from './BySide.svelte';

export interface SequenceKind {
  label: string;
  /** What choosing it starts from. */
  blank: SequenceRules;
  editor: Component<{ workshop: Workshop }>;
}

/** A ruleset whose sequence is not listed keeps it until the author chooses another. */
export const SEQUENCE_KINDS: SequenceKind[] = [
  { label: 'By side', blank: { kind: 'side', rollEveryTurn: false }, editor: BySide },
];
