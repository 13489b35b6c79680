import { expect, test } from 'vitest';
import { baseDrawing } from '#shared/art/base';
import { commandMark } from '#shared/art/base';
import { setUp } from '#shared/battle/engine/setUp';
import { sceneOf } from '#shared/present/scene';
import type { Scenario } from '#shared/rules/schema/scenario';
import { scenarioNamed } from '../support/shipped';
import { HUSSARS, textsOf } from './tables';

function marksOf(...names: string[]): (string | undefined)[] {
  const commands = names.map((name, index) => ({ id: `command-${index}`, name }));
  return commands.map(({ id }) => commandMark(commands, id));
}

test('a command is marked by its initial, in any alphabet', () => {
  expect(marksOf('left wing', '“Środek”', 'δεξιά')).toEqual(['L', 'Ś', 'Δ']);
});

test('commands are numbered when initials would not tell them apart', () => {
  expect(marksOf('Right', 'Centre', 'reserve')).toEqual(['1', '2', '3']);
  expect(marksOf('Left', '***')).toEqual(['1', '2']);
});

test('a base shows its command in upright lettering', () => {
  const texts = textsOf(baseDrawing({ ...HUSSARS, facing: 'south', command: 'W' }));
  expect(texts).toContainEqual(expect.objectContaining({ text: 'W', turn: 0 }));
});

test('a scene marks only the units in a command, each from its own side’s list', () => {
  const mirror = scenarioNamed('mirror');
  const leaders = [0, 1].map((side) => mirror.units.find((unit) => unit.side === side));
  const scenario: Scenario = {
    ...mirror,
    sides: [
      { ...mirror.sides[0], commands: [{ id: 'first', name: 'Van', briefing: '' }] },
      { ...mirror.sides[1], commands: [{ id: 'first', name: 'Guard', briefing: '' }] },
    ],
    units: mirror.units.map((unit) =>
      leaders.includes(unit) ? { ...unit, command: 'first' } : unit,
    ),
  };
  const marked = sceneOf(setUp(scenario, 1)).bases.filter(({ command }) => command !== undefined);
  expect(marked.map(({ id, command }) => [id, command])).toEqual([
    [leaders[0]?.id, 'V'],
    [leaders[1]?.id, 'G'],
  ]);
});
