import Charts from './charts/Charts.svelte';
import PlayParts from './command/PlayParts.svelte';
import ProcedureParts from './procedures/ProcedureParts.svelte';
import General from './sections/General.svelte';
import Markers from './sections/Markers.svelte';
import Modifiers from './sections/Modifiers.svelte';
import Movement from './sections/Movement.svelte';
import Points from './sections/Points.svelte';
import Terrain from './sections/Terrain.svelte';
import Traits from './sections/Traits.svelte';
import UnitTypes from './sections/UnitTypes.svelte';
import { sectionAmong, type Section, type Sections } from './section';
import Tables from './tables/Tables.svelte';

export const SECTIONS: Sections = [
  {
    title: 'General',
    parts: ['name', 'summary', 'notes', 'die', 'combat', 'technology'],
    editor: General,
  },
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
    parts: [
      'sequence',
      'surprise',
      'rally',
      'plannedFire',
      'victory',
      'orders',
      'moments',
      'decks',
    ],
    editor: PlayParts,
  },
  { title: 'Charts', parts: ['charts'], editor: Charts },
  { title: 'Points', parts: ['points'], editor: Points },
];

export function sectionOf(part: unknown): Section {
  return sectionAmong(SECTIONS, part);
}
