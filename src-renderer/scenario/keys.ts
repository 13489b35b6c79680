import { CORNER_KEYS } from '../board/arrowKeys';
import type { KeyGroup } from '../ui/keys';

export const SCENARIO_KEYS: KeyGroup[] = [
  {
    title: 'On the board',
    keys: [
      ['G', 'Go to the board'],
      ['Arrows', 'Move the cursor'],
      ['Enter', 'Paint, place, pick or put down, as a click does'],
      ['Esc', 'Let go, or abandon a stroke'],
      ['1 to 7', 'Go to a part of the scenario'],
    ],
  },
  {
    title: 'Terrain',
    keys: [
      ['B L X F', 'Brush, line, box or fill'],
      ['[ ]', 'The terrain before or after'],
      ['I', 'Take up the terrain under the cursor'],
      ['Shift Arrows', 'Draw from the cursor, until Shift is let go'],
    ],
  },
  {
    title: 'Units and objectives',
    keys: [
      ['[ ]', 'The unit type before or after'],
      ['S', 'Place for the other side'],
      ['N', 'Pick the next one'],
      ['Shift Arrow', 'Face that way'],
      CORNER_KEYS,
      ['M', 'Move the unit to the cursor, to join or change places with any there'],
      ['C', 'Copy the unit'],
      ['H', 'Conceal it under a blank base, hide it, or show it'],
      ['D', 'Place dummies'],
      ['F2', 'Rename'],
      ['Delete', 'Delete'],
    ],
  },
];
