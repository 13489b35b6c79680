import type { Component } from 'svelte';
import type { SequenceKind } from '#shared/rules/schema/sequence';
import type { Workshop } from '../workshop.svelte';
import BySide from './BySide.svelte';
import Cards from './Cards.svelte';
import Individual from './Individual.svelte';
import Phased from './Phased.svelte';

interface SequenceEditor {
  summary: string;
  editor: Component<{ workshop: Workshop }>;
}

export const SEQUENCE_EDITORS: Record<SequenceKind, SequenceEditor> = {
  side: { summary: 'One side activates every unit, then the other does.', editor: BySide },
  individual: { summary: 'Units act one by one, highest roll first.', editor: Individual },
  phased: { summary: 'In each phase units declare, then all act at once.', editor: Phased },
  cards: { summary: 'Each card activates some units of one side.', editor: Cards },
};
