import { ATTACK_MADE } from '../../rules/schema/unitType';
import { NEIGHBOUR_COUNTS, type NeighbourCount } from '../../rules/schema/values';
import { listed, sentences } from '../../util/words';
import { entry, paragraph, type Content } from '../layout/blocks';
import { SMALL } from '../layout/marks';
import { ATTACK_WORDS, isRead, joinerOf, type Usage } from './usage';

// The rules for several units at once: sharing a square, supporting each other, and attacking as one.

export function sharingEntries(usage: Usage): Content {
  const { stack } = usage.ruleset.movement;
  const [square] = usage.grid.words;
  const joiner = joinerOf(usage);
  return [
    stack > 1 &&
      entry(
        `Sharing a ${square}`,
        `Up to ${stack} friends may share one. Each acts, and is attacked, by itself.`,
      ),
    joiner &&
      entry(
        'Joining a unit',
        `${joiner.name} units take no room, so they can pass or share a ${square} with any friend. One that has joined a unit cannot be attacked, and goes wherever that unit goes without using its own activation.`,
      ),
  ];
}

export function combinedAttacks({ ruleset, attacks, harms }: Usage): Content {
  const { movement, sequence, switches } = ruleset;
  const kinds = attacks.filter((one) => movement.combine.some((kind) => ATTACK_MADE[kind] === one));
  if (kinds.length === 0) return [];
  const hasMelee = kinds.includes('melee');
  const named = listed(kinds.map((kind) => ATTACK_WORDS[kind]));
  const strongest = `the strongest${hasMelee && kinds.length > 1 ? ' in melee, or else the strongest' : ''}`;
  const who =
    sequence.kind === 'phased'
      ? `All ${named} declared on one target makes one attack, led by ${strongest}.`
      : `For ${named}. Move the others into place, then act with the leader. A friend that has not acted, or has only moved, may ${movement.facing ? 'turn to the target and ' : ''}join in if it could make such an attack itself, and has then acted.`;
  return entry(
    'Combined attacks',
    sentences(
      who,
      sequence.kind === 'stages' &&
        sequence.stages.some(({ atOnce }) => atOnce) &&
        `Where orders are carried out together, all those on one target combine, led by ${strongest}.`,
      sequence.kind === 'cards' && 'Each counts once against the card.',
      'Add up their values. Attack modifiers count for the leader alone, which takes any losses and reply.',
      hasMelee && 'All in the melee share its fall-back or elimination.',
      hasMelee &&
        (switches.advance || harms.some(({ advance }) => advance)) &&
        'Only one advances.',
    ),
  );
}

/** Whom each count takes in, for those that a modifier or a formula reads. */
export function neighboursKey(usage: Usage): Content {
  const { facing } = usage.ruleset.movement;
  const [square] = usage.grid.words;
  const meanings: Record<NeighbourCount, string> = {
    friendsBeside: `those adjacent${facing ? ', but not directly ahead or behind' : ''}`,
    friendsBehind: facing ? `those in the ${square} directly behind` : 'always none',
    friendsWith: 'all but the unit itself',
    enemiesAdjacent: `all those adjacent${facing ? ', whichever way they face' : ''}`,
  };
  const read = (Object.keys(meanings) as NeighbourCount[]).filter(
    (count) =>
      isRead(usage, 'fact', count) ||
      usage.modifiers.some(({ when }) => when.some((one) => 'count' in one && one.count === count)),
  );
  const joiner = joinerOf(usage);
  const words = read.flatMap((count) => [
    { bold: `${NEIGHBOUR_COUNTS[count].replace('square', square)}: ` },
    `${meanings[count]}. `,
  ]);
  const uncounted = joiner ? `${joiner.name} units that have joined another are not counted.` : '';
  return read.length > 0 && paragraph([...words, uncounted], { size: SMALL });
}
