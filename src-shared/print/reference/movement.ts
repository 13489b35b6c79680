import { costToEnter } from '../../rules/schema/ruleset';
import { combatEffects, movementEffects } from '../../rules/wording';
import { capitalised, present, sentences } from '../../util/words';
import { swatch } from '../ink/ground';
import {
  entry,
  section,
  sequence,
  smallPrint,
  together,
  type Block,
  type Content,
} from '../layout/blocks';
import { grid, picture, type TableCell } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { arcsDiagrams, illustrated, sightDiagram, zoneDiagrams } from './diagrams';
import { sharingEntries } from './together';
import { hasDiagonals, type Usage } from './usage';

const SWATCH = { tight: 13, roomy: 17 };

/** On plain squares, a zone of the one square ahead and a line of sight need no diagram. */
function isPlain(usage: Usage): boolean {
  const { facing, zone } = usage.ruleset.movement;
  const isAhead = zone === 'ahead' || zone === 'none';
  return usage.grid.shape === 'square' && !hasDiagonals(usage) && facing && isAhead;
}

function hasCosts({ terrain, traits }: Usage): boolean {
  const payers = [[], ...traits.map(({ id }) => [id])];
  return terrain.some((ground) =>
    payers.some((payer) => ![1, Infinity].includes(costToEnter(ground, payer))),
  );
}

function moving(usage: Usage): Block {
  const { facing, stack, throughFriends, zone, zoneEffect } = usage.ruleset.movement;
  const { shape, isAlternating, words } = usage.grid;
  const [square, squares] = words;
  const friends = stack > 1 ? `an enemy or a full ${square}` : 'a unit';
  const never = `${shape === 'square' && !hasDiagonals(usage) ? 'diagonally or ' : ''}through ${throughFriends ? 'an enemy' : friends}`;
  return entry(
    'Moving',
    sentences(
      `Step up to Move ${squares}, never ${never}${facing ? ', then face any way' : ''}.`,
      throughFriends && 'A unit may pass through friends, but must end where there is room.',
      hasCosts(usage) &&
        `Terrain with a cost counts as that many ${squares}, and cannot be entered with less Move left.`,
      hasDiagonals(usage) && 'A diagonal step may cut a corner.',
      isAlternating && 'Every second diagonal of a move costs 1 more.',
      isPlain(usage) &&
        zone !== 'none' &&
        zoneEffect !== 'nothing' &&
        'Stop on entering the square directly in front of an enemy.',
      facing && 'Turning on the spot does not count as moving.',
    ),
  );
}

/** A zone that does nothing is not mentioned. */
function zones(usage: Usage): Content {
  const { ruleset, harms, grid: sample } = usage;
  const { movement, switches } = ruleset;
  const { zone, zoneEffect, zoneBlocks, facing } = movement;
  if (zone === 'none') return [];
  const [square, squares] = sample.words;
  const starts = `A unit that starts ${isPlain(usage) ? 'directly in front of an enemy' : 'in an enemy’s zone'}`;
  const fights = facing ? 'turn and fight' : 'fight';
  const engaged =
    zoneEffect === 'locks'
      ? entry('Locked', `${starts} cannot move, but may ${fights}.`)
      : switches.stuckIn &&
        entry(
          'Stuck in',
          `${starts} either stays, and may ${fights}, or withdraws one ${square} and makes no attack.`,
        );
  const bars = zoneBlocks && harms.some(({ fallBack }) => fallBack);
  if (isPlain(usage) || !(engaged || bars || zoneEffect !== 'nothing')) return engaged;
  const extent = {
    ahead: `the ${square} directly ahead`,
    front: `the adjacent ${squares} in its front arc`,
    allRound: `every adjacent ${square}`,
  }[facing ? zone : 'allRound'];
  const text = sentences(
    `A unit’s zone (Z) is ${extent}.`,
    zoneEffect !== 'nothing' && 'Stop on entering an enemy’s.',
    bars && 'No unit can fall back into an enemy’s zone.',
  );
  return [
    illustrated('Zone of control', text, (type) => zoneDiagrams(type, sample, movement)),
    engaged,
  ];
}

function describeDistances(usage: Usage): string {
  if (usage.grid.shape !== 'square') return 'Count all distances in steps from hex to hex.';
  if (!hasDiagonals(usage)) return 'Count all distances in steps along rows and columns.';
  return `Squares that touch at a corner are adjacent. In any distance, ${usage.grid.isAlternating ? 'diagonals count 1, 2, 1, 2…' : 'a diagonal counts 1.'}`;
}

function arcs(usage: Usage): Content {
  const distances = describeDistances(usage);
  if (!usage.ruleset.movement.facing)
    return entry(
      'No facing',
      `A unit has no flank or rear, and fights in every direction. ${distances}`,
    );
  const draw = (text: string): Block =>
    illustrated('Arcs', text, (type) => arcsDiagrams(type, usage.grid));
  if (usage.grid.shape !== 'square') {
    return draw(
      `A unit faces a side. Its front arc (F) is all that is ahead of it or level with it. The rear arc (R) is the wedge behind, less its edges. Every other hex is flank. ${distances}`,
    );
  }
  if (!hasDiagonals(usage)) {
    return draw(
      `The front arc (F) spreads from the unit and includes its diagonals. The rear arc (R) leaves its diagonals out. Every other square is flank. ${distances}`,
    );
  }
  return [
    draw(
      'A unit faces a side or a corner. The front arc (F) includes its edges, and the rear (R) does not. The rest is flank.',
    ),
    entry('Distance', distances),
  ];
}

function lineOfSight(usage: Usage): Block {
  const { terrain, ruleset, grid: sample } = usage;
  const between =
    sample.shape === 'square'
      ? 'at an exact corner, only if both squares there do'
      : 'exactly along an edge, only if both hexes there do';
  const text = sentences(
    'Trace it from centre to centre.',
    `Any unit${terrain.some(({ blocksSight }) => blocksSight) ? ' or blocking terrain' : ''} in between stops it; ${between}.`,
    terrain.some(({ height }) => height > 0) &&
      `To or from a ${sample.words[0]} with any height, it passes over units.`,
  );
  if (isPlain(usage)) return entry('Line of sight', text);
  return illustrated('Line of sight', `${text} Here B hides each ×.`, (type) => [
    sightDiagram(type, sample, ruleset.movement.facing),
  ]);
}

function terrainGrid({ terrain, traits, types }: Usage, colour: boolean, size: number): Content {
  const cell = (effects: string[]): string => capitalised(effects.join('; ')) || '–';
  const rows = terrain.flatMap((ground): TableCell[][] => {
    const moving = movementEffects({ traits }, ground);
    // Given as a number, so that players can compare one terrain's height with another's.
    const height = ground.height > 0 && `height ${ground.height}`;
    const fighting = present([...combatEffects({ ...ground, height: 0 }), height]);
    if (moving.length + fighting.length === 0) return [];
    const look = picture(size, size, swatch(ground, size, colour));
    return [[look, [{ bold: ground.name }], cell(moving), cell(fighting)]];
  });
  const columns = ['', 'Terrain', 'Movement', 'Combat'].map((head, at) => ({
    head,
    size: SMALL,
    grows: at > 1,
  }));
  const notes = terrain.map(({ name, notes }) => notes.trim() && entry(name, notes));
  const key = sentences(
    terrain.some(({ height }) => height > 0) && 'Other ground has height 0.',
    terrain.some(({ roadBonus }) => roadBonus > 0) &&
      'For a bonus to Move, the unit must also start on such ground.',
    terrain.some(({ costFor = {} }) =>
      types.some((type) => type.traits.filter((id) => id in costFor).length > 1),
    ) && 'A unit with several of the traits named pays the least of their costs.',
  );
  return [rows.length > 0 && together([grid({ columns, rows }), key && smallPrint(key)]), notes];
}

export function movementSection(usage: Usage, colour: boolean): Content {
  return section(
    'Movement and terrain',
    moving(usage),
    zones(usage),
    sharingEntries(usage),
    arcs(usage),
    usage.attacks.some((attack) => attack !== 'melee') && lineOfSight(usage),
    (room) =>
      sequence(terrainGrid(usage, colour, SWATCH[room.type.tight ? 'tight' : 'roomy']))(room),
  );
}
