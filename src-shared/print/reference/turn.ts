import { sideName } from '../../battle/state/units';
import { settlesBothSides } from '../../combat/mechanics';
import type { CardRules, IndividualRules, SequenceRules } from '../../rules/schema/sequence';
import { SIDES, type Side } from '../../rules/schema/side';
import { byId } from '../../util/lists';
import { counted, listed, present, sentences, signed, type Words } from '../../util/words';
import { entry, section, steps, type Block, type Content } from '../layout/blocks';
import { isStaged } from './decks';
import { describeActivation } from './limits';
import { ordersEntries } from './orders';
import { chartBlock } from './phaseChart';
import { stageSteps } from './stages';
import { closingSteps, duringEntry, namesAt, openingSteps } from './turnMoments';
import type { Usage } from './usage';

type StageRules = Extract<SequenceRules, { kind: 'stages' }>;

/** Who is surprised and for how long, to start a sentence; `null` if nobody is. */
function surprisedSides({ ruleset, view }: Usage): string | null {
  const { turns } = ruleset.surprise;
  const names = view?.setting.sides.filter(({ surprised }) => surprised).map(({ name }) => name);
  if (turns === 0 || names?.length === 0) return null;
  const when = turns === 1 ? 'on turn 1' : `on turns 1 to ${turns}`;
  return names ? `${listed(names)}, surprised, ${when}` : `A surprised side, ${when}`;
}

function shiftsEntry(usage: Usage): Content {
  const moved = (shift: number): string =>
    `${counted(Math.abs(shift), 'phase')} ${shift > 0 ? 'later' : 'earlier'}`;
  const surprised = surprisedSides(usage);
  const { shift } = usage.ruleset.surprise;
  const shifts = present([
    surprised && shift !== 0 && `${surprised}: ${moved(shift)}.`,
    ...usage.traits.map((trait) => (trait.shift ? `${trait.name}: ${moved(trait.shift)}.` : '')),
  ]);
  const rule =
    'Shifts add up. An action that falls after the last phase is lost; one that falls before the first, or on a phase already used, takes the next free one.';
  return shifts.length > 0 && entry('Shifts', sentences(...shifts, rule));
}

/** One sequence on paper: what comes before the turn's steps, the steps, and what follows them. */
interface Wording {
  before?: Content;
  steps: Words[];
  /** What must be read with them. */
  beside?: Content;
  after: Content;
}

/** Except in phased turns, surprise does nothing if both sides are surprised. */
function surprise(usage: Usage, cost: string): Content {
  const even = usage.view?.setting.sides.every(({ surprised }) => surprised);
  const who = even ? null : surprisedSides(usage);
  return who && entry('Surprise', `${who}, ${cost}.`);
}

function initiativeEntry(usage: Usage, rollEveryTurn: boolean): Block {
  const { ruleset, view } = usage;
  const fixed = view?.setting.firstSide ?? null;
  const roll = `each side rolls a d${ruleset.die}, again on a tie, and the higher goes first`;
  const initiative =
    view && fixed !== null
      ? sentences(
          `The first side is ${sideName(view, fixed)}.`,
          rollEveryTurn && `From turn 2, ${roll}.`,
        )
      : `${rollEveryTurn ? 'Every turn' : 'Once for the whole battle'}, ${roll}.`;
  return entry('Initiative', initiative);
}

function bySide(usage: Usage, rollEveryTurn: boolean): Wording {
  const opening = namesAt(usage, 'goStart');
  return {
    before: initiativeEntry(usage, rollEveryTurn),
    steps: [
      `The first side ${opening && `begins its go with ${opening}. It then `}activates each of its units once, in any order.`,
      'The other side does the same.',
    ],
    after: surprise(usage, 'goes second'),
  };
}

function byStages(usage: Usage, { stages, rollEveryTurn }: StageRules): Wording {
  const hasSides = stages.some(({ who }) => who !== 'card');
  const opening = namesAt(usage, 'goStart');
  const rule = sentences(
    stages.some(({ who }) => who === 'card') && 'A unit acts afresh on each card that names it.',
    stages.length > 1 &&
      'Each unit may have an order in every stage. One that moved in an earlier stage counts as having moved.',
    usage.decks.some(
      (deck) => isStaged(usage, deck) && deck.cards.some(({ effect }) => effect.trim()),
    ) && 'A card’s effect comes before its orders.',
  );
  return {
    before: hasSides && initiativeEntry(usage, rollEveryTurn),
    steps: stageSteps(usage, stages, openingSteps(usage).length, opening),
    beside: rule && entry('Stages', rule),
    after: hasSides && surprise(usage, 'goes second'),
  };
}

const ROLLERS = { unit: 'each unit', kind: 'each type of unit', side: 'the whole side' };

function individual(usage: Usage, { die, rollsFor }: IndividualRules): Wording {
  const name = (side: Side): string => usage.view?.setting.sides[side].name ?? `side ${side + 1}`;
  const rollers =
    rollsFor[0] === rollsFor[1]
      ? ROLLERS[rollsFor[0]].replace('the whole', 'each')
      : listed(SIDES.map((side) => `${ROLLERS[rollsFor[side]]} of ${name(side)}`));
  const rule = `Once for the battle, roll a d${die} for ${rollers}. Every unit adds its Initiative. Settle ties by lot.`;
  return {
    before: entry('Initiative', rule),
    steps: ['Activate the units one at a time, from the highest total to the lowest.'],
    after: surprise(usage, 'acts after all of the enemy'),
  };
}

function cards(usage: Usage, { armyPercent, spread, copies, jokers }: CardRules): Wording {
  const opening = namesAt(usage, 'goStart');
  const values = listed(spread.map((more) => (more === 0 ? 'N' : `N${signed(more)}`)));
  const deck = `N is ${armyPercent}% of a side’s units, rounded up. Each side has ${counted(copies, 'card')} of each of ${values}, none below 1.`;
  return {
    before: entry('The deck', sentences(deck, jokers > 0 && `Add ${counted(jokers, 'joker')}.`)),
    steps: [
      'Shuffle the whole deck.',
      `Draw a card. Its side ${opening && `begins its go with ${opening}, and `}activates up to that many different units. Then draw again.`,
      jokers > 0
        ? 'A joker ends the turn, but put it back until both sides have had a card.'
        : 'The turn ends with the last card.',
    ],
    after: surprise(usage, 'cannot have the first card'),
  };
}

function phased(usage: Usage, chart: string): Wording {
  const isOneSided = usage.methods.melee.some(settlesBothSides);
  const { stack, fallBack } = usage.ruleset.movement;
  const [square] = usage.grid.words;
  const clash =
    stack > 1
      ? `Where too many end in one ${square}, the higher Initiatives take it; the others, and all that tie for the last room, stop short at a ${square} with room.`
      : `Of two that end in one ${square}, the higher Initiative takes it; the other, or both on a tie, stops short at a free ${square}.`;
  const crowded =
    stack > 1
      ? `A ${square} is blocked if those that need it, and those there after the moves, are too many.`
      : `A ${square} that two units need, or that was held after the moves, is blocked.`;
  return {
    steps: [
      [
        { bold: 'Declare. ' },
        'In each phase, its active units say what they will do, from the lowest Initiative up. Settle ties by lot.',
      ],
      [{ bold: 'Move ' }, `them all at once. ${clash}`],
      [
        { bold: 'Attack ' },
        `from the new positions. An attack that is no longer possible is lost, and two units that charge each other fight once${isOneSided ? ', with the higher Initiative as attacker' : ''}.`,
      ],
      [
        { bold: 'Apply ' },
        `all losses and markers, then fall-backs: one for each unit, from the best result against it. ${fallBack === 'away' ? crowded : 'Units fall back one at a time.'} Go on to the next phase.`,
      ],
    ],
    after: [chartBlock(byId(usage.ruleset.charts, chart)), shiftsEntry(usage)],
  };
}

function wordingOf(usage: Usage): Wording {
  const { sequence } = usage.ruleset;
  switch (sequence.kind) {
    case 'side':
      return bySide(usage, sequence.rollEveryTurn);
    case 'individual':
      return individual(usage, sequence);
    case 'cards':
      return cards(usage, sequence);
    case 'phased':
      return phased(usage, sequence.chart);
    case 'stages':
      return byStages(usage, sequence);
  }
}

export function turnSection(usage: Usage): Content {
  const { before, steps: own, beside, after } = wordingOf(usage);
  const setUp = namesAt(usage, 'battleStart');
  return section(
    'Turn sequence',
    setUp && entry('Before turn 1', `${setUp}.`),
    before,
    steps([...openingSteps(usage), ...own, ...closingSteps(usage)]),
    beside,
    entry(
      beside ? 'An order, as far as the stage allows' : 'An activation',
      describeActivation(usage),
    ),
    ordersEntries(usage),
    duringEntry(usage),
    after,
  );
}
