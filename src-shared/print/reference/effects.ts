import type { Grid } from '../../grid/grid';
import { IN_SP, type Harm } from '../../rules/schema/effect';
import type { UnitActionKind } from '../../rules/schema/order';
import type { Marker } from '../../rules/schema/ruleset';
import { strengthOf } from '../../rules/strength';
import { LIMITS } from '../../util/limits';
import { counted, listed, sentences } from '../../util/words';
import { entry, section, type Content } from '../layout/blocks';
import { countersKey } from './counters';
import { directionsKey } from './directions';
import { describeFallingBack } from './fallingBack';
import type { Usage } from './usage';

const UNIT_ACTION_WORDS: Record<UnitActionKind, string> = {
  melee: 'start a melee',
  shoot: 'shoot',
  bombard: 'bombard',
  plan: 'plan fire',
  rally: 'rally',
  leave: 'leave the board',
};

const CLEARING: Record<Marker['clears'], string> = {
  rally: 'A rally removes the marker.',
  activation: 'The marker comes off after the unit’s next chance to act.',
  turn: 'The marker comes off at the end of the turn.',
  never: 'The marker stays for the rest of the battle.',
};

/** A rally by procedure removes only what its results say. */
function clearing({ id, clears }: Marker, usage: Usage | undefined): string {
  const isRemoved = usage?.harms.some(({ markersRemoved }) => markersRemoved?.includes(id));
  const isByResult =
    clears === 'never' ? isRemoved : clears === 'rally' && usage?.rallies && !usage.ralliesAsUsual;
  if (!isByResult) return CLEARING[clears];
  return isRemoved ? 'It stays until a result removes it.' : CLEARING.never;
}

function describeMarker(marker: Marker, grid: Grid, usage: Usage | undefined): string {
  const { symbol, moveLimit, forbids, notes } = marker;
  const forbidden = forbids.map((deed) => UNIT_ACTION_WORDS[deed]);
  return sentences(
    `Give the unit a marker (${symbol}), if it has none.`,
    moveLimit === 0 && 'It cannot move.',
    moveLimit !== null && moveLimit > 0 && `It moves at most ${counted(moveLimit, ...grid.words)}.`,
    forbids.length > 0 && `It cannot ${listed(forbidden, 'or')}.`,
    clearing(marker, usage),
    notes,
  );
}

/** What the words in the tables mean. A table on its own has no ruleset to say more. */
export function effectsSection(
  { harms, markers, grid }: Pick<Usage, 'harms' | 'markers' | 'grid'>,
  usage?: Usage,
): Content {
  const [square, squares] = grid.words;
  const { facing = true, advanceByChoice = false } = usage?.ruleset.movement ?? {};
  const falls = harms.flatMap(({ fallBack }) => fallBack ?? []);
  const has = (kind: 'retire' | 'retreat'): boolean => falls.some((fall) => fall.kind === kind);
  const far = falls.some((fall) => fall.squares > 1) ? ', or as many as shown,' : '';
  const { perSp, word } = usage ? strengthOf(usage.ruleset) : IN_SP;
  const hasParties = [...(usage?.types ?? []), ...Object.values(usage?.view?.units ?? {})].some(
    ({ party }) => party,
  );
  const some = (field: keyof Harm): boolean => harms.some((harm) => harm[field]);
  const hasAmounts = far !== '' || some('choices') || some('counters') || some('spRegained');
  const options = harms.flatMap(({ choices = [] }) => choices.flat(2));
  const loss = `Cross off ${word === 'SP' ? 'that many strength points' : `${perSp} ${word} for each`}${hasParties ? ', taking a party’s members in roster order' : ''}; with none left, the unit is removed. Losses add up, but ${hasAmounts ? 'a marker comes once' : 'any other effect counts once a roll'}.`;
  const fallBack = (turning: string): string =>
    `Fall back one ${square}${facing ? `${far} ${turning}` : far.slice(0, -1)}.`;
  const retreat = sentences(
    fallBack('and face that way'),
    has('retire') && `It replaces a Retire${far && ', going the further of the two'}.`,
  );
  const fallingBack = sentences(
    describeFallingBack(grid, far !== '', usage),
    hasAmounts && 'Of several fall-backs, take only the longest.',
  );
  return section(
    'Effects',
    harms.some(({ spLoss }) => spLoss > 0) && entry('SP', loss),
    ...markers.map((marker) => entry(marker.name, describeMarker(marker, grid, usage))),
    has('retire') && entry('Retire', fallBack('without turning')),
    has('retreat') && entry('Retreat', retreat),
    falls.length > 0 && entry('Falling back', fallingBack),
    harms.some(({ eliminated, exchange }) => eliminated && !exchange) &&
      entry('Eliminated', 'Remove the unit.'),
    harms.some(({ exchange }) => exchange) &&
      entry('Exchange', 'Remove the unit. Its opponent loses as many SP as it had.'),
    some('choices') &&
      entry(
        'A choice',
        sentences(
          'Where a result says “or”, the unit’s owner picks one, each time, once all the dice are rolled.',
          options.some(({ kind }) => kind === 'retire' || kind === 'retreat') &&
            `A fall-back that is chosen adds its ${squares} to any other.`,
        ),
      ),
    some('spRegained') &&
      entry(
        'Regain',
        'After any losses, a unit that still stands takes them back, up to its starting strength.',
      ),
    some('markersRemoved') &&
      entry('Remove', 'Take that marker off, unless the same roll gives it.'),
    some('advance') &&
      entry(
        'Advance',
        `After a melee, a unit that has not fallen back ${advanceByChoice ? 'may choose to move' : 'moves'} into the ${square} that its enemy has left, if it may enter it.`,
      ),
    some('fightAgain') &&
      entry(
        'Fight again',
        `Apply the results. If both units stand and neither must fall back, make the same attack again, for at most ${LIMITS.rounds} rounds in all.`,
      ),
    (usage?.further.length ?? 0) > 0 &&
      entry(
        'Roll on',
        'Make that roll at once, with the unit as the target and its enemy as the attacker, and add the results to the rest.',
      ),
    usage && [directionsKey(usage), countersKey(usage)],
  );
}
