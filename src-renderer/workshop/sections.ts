import type { Component } from 'svelte';
import Charts from './charts/Charts.svelte';
import ProcedureParts from './procedures/ProcedureParts.svelte';
import General from './sections/General.svelte';
import Markers from './sections/Markers.svelte';
import Modifiers from './sections/Modifiers.svelte';
import Movement from './sections/Movement.svelte';
import Play from './sections/Play.svelte';
import Points from './sections/Points.svelte';
import Terrain from './sections/Terrain.svelte';
import Traits from './sections/Traits.svelte';
import UnitTypes from './sections/UnitTypes.svelte';
import Tables from './tables/Tables.svelte';
import type { Workshop } from './workshop.svelte';

export interface Section {
  title: string;
  /** The fields of a ruleset that it edits. */
  parts: [string, ...string[]];
  editor: Component<{ workshop: Workshop }>;
}

export const SECTIONS: [Section, ...Section[]] = [
  { title: 'General', parts: ['name', 'notes', 'die', 'combat', 'technology'], editor: General },
  { title: 'Tables', parts: ['tables'], editor: Tables },
  {
    title: 'Procedures',
    parts: ['procedures', 'stats', 'dice', 'counters'],
    editor: ProcedureParts,
  },
  { title: 'Modifiers', parts: ['modifiers'], editor: Modifiers },
  { title: 'Unit types', parts: ['unitTypes'], editor: UnitTypes },
  { title: 'Movement', parts: ['movement', 'switches'], editor: Movement },
  { title: 'Terrain', parts: ['terrain'], editor: Terrain },
  { title: 'Markers', parts: ['markers'], editor: Markers },
  { title: 'Traits', parts: ['traits'], editor: Traits },
  {
    title: 'Play',
    parts: ['sequence', 'surprise', 'rally', 'plannedFire', 'victory'],
    editor: Play,
  },
  { title: 'Charts', parts: ['charts'], editor: Charts },
  { title: 'Points', parts: ['points'], editor: Points },
];

export function sectionOf(part: unknown): Section {
  return SECTIONS.find(({ parts }) => parts.some((one) => one === part)) ?? SECTIONS[0];
}
