import { deckWords } from '../../combat/procedure/words/results';
import type { Stage } from '../../rules/schema/sequence';
import { byId } from '../../util/lists';
import { capitalised, present, sentences, type Words } from '../../util/words';
import { describeParts, partsInPlay } from './orders';
import type { Usage } from './usage';

// A turn of stages, as numbered steps.

const WHO: Record<Stage['who'], string> = {
  first: 'the first side',
  second: 'the second side',
  both: 'each side in turn',
  card: '',
};

function drawing({ ruleset }: Usage, { deck: id, who }: Stage, opening: string): string {
  if (id === undefined) return '';
  const { name, hand, commands } = byId(ruleset.decks, id);
  const deck = deckWords(name);
  if (who !== 'card')
    return hand > 0 ? 'plays a card from its hand, draws another,' : `draws a card from ${deck},`;
  return sentences(
    `Draw ${commands > 0 ? 'one' : 'a card'} from ${deck}.`,
    opening && `Those whom it names begin with ${opening}.`,
  );
}

/** `opening` is what starts a go. A card that was taken in an earlier stage may be `kept`. */
function describeStage(usage: Usage, stage: Stage, opening: string, isKept: boolean): string {
  const { who, allows, compulsory, atOnce, deck } = stage;
  const parts = partsInPlay(usage, allows);
  const isOpen = parts.length === partsInPlay(usage).length;
  const may = isOpen ? 'act' : describeParts(parts);
  const musts = partsInPlay(usage, compulsory);
  const taking = drawing(usage, stage, opening);
  const first = present([opening && `begins its go with ${opening},`, taking]).join(' ');
  const isAllBound = musts.length === parts.length && deck === undefined && !isKept;
  const units = deck !== undefined || isKept ? 'the units that the card orders' : 'its units';
  const action = isAllBound
    ? `must ${may} with every unit that can`
    : `may ${may}${units === 'its units' ? '' : ` with ${units}`}`;
  return sentences(
    who === 'card'
      ? `${taking} The units that it names may ${may}. Draw again, until none is left.`
      : `${atOnce && who === 'both' ? 'Each side' : capitalised(WHO[who])} ${first && `${first} and `}${action}.`,
    musts.length > 0 &&
      !(isAllBound && who !== 'card') &&
      `A unit that can ${describeParts(musts)} from where it stands must do so.`,
    atOnce && 'Give every order first, then carry them out together.',
  );
}

/** Whether a side still has the card of an earlier stage, since no other has acted in between. */
function keepsCard(stages: readonly Stage[], at: number): boolean {
  const [before, stage] = [stages[at - 1], stages[at]];
  if (!before || !stage || stage.who === 'both' || stage.who === 'card') return false;
  if (stage.who !== (before.who === 'both' ? 'second' : before.who)) return false;
  return before.deck !== undefined || keepsCard(stages, at - 1);
}

/** Whether the second side's stages follow the first's, and are the same. */
function isRepeat(first: readonly Stage[], second: readonly Stage[]): boolean {
  const rules = (stages: readonly Stage[]): string =>
    JSON.stringify(
      stages.map(({ allows, compulsory, atOnce, deck }) => [allows, compulsory, atOnce, deck]),
    );
  return (
    first.every(({ who }) => who === 'first') &&
    second.every(({ who }) => who === 'second') &&
    rules(first) === rules(second)
  );
}

/** `before` is how many steps of the turn come before these, and `opening` what starts a side's go. */
export function stageSteps(
  usage: Usage,
  all: readonly Stage[],
  before: number,
  opening: string,
): Words[] {
  const stages = all.filter(
    ({ allows, deck }) => deck !== undefined || partsInPlay(usage, allows).length > 0,
  );
  const steps: Words[] = [];
  const begun = new Set<string>();
  /** The step that tells each stage. */
  const numbers: number[] = [];
  for (let at = 0; at < stages.length; at++) {
    const stage = stages[at] as Stage;
    const { who, name } = stage;
    const run = stages.slice(0, at).findLastIndex((one) => one.who !== 'first') + 1;
    const length = at - run;
    if (length > 1 && isRepeat(stages.slice(run, at), stages.slice(at, at + length))) {
      const [from, to] = [numbers[run], numbers[at - 1]];
      steps.push(`The second side now plays steps ${from} ${length === 2 ? 'and' : 'to'} ${to}.`);
      begun.add('second');
      at += length - 1;
      continue;
    }
    const sides = who === 'both' ? ['first', 'second'] : [who];
    const opens = who === 'card' || sides.some((side) => !begun.has(side));
    for (const side of sides) begun.add(side);
    const isKept = keepsCard(stages, at);
    const text = describeStage(usage, stage, opens ? opening : '', isKept);
    numbers[at] = before + steps.push([{ bold: `${name}. ` }, text]);
  }
  return steps;
}
