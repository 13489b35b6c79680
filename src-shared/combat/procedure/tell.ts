import type { RolledExpression } from '../../dice/expression';
import { makeSpan } from '../../dice/span';
import { describeAmount } from '../../rules/formulas/evaluate';
import type { FightRole } from '../../rules/formulas/inputs';
import { describeHarm } from '../../rules/schema/describeEffects';
import { type EffectNames } from '../../rules/schema/effect';
import type { DieFace } from '../../rules/schema/values';
import { memoize } from '../../util/memoize';
import { capitalised, figure, listed, present, signed } from '../../util/words';
import { anyEffect, multiplyOutcome, NO_OUTCOME } from '../forecasts';
import { rowsInWords } from '../groups/table';
import { earnedRows } from '../groups/working';
import type { Outcome } from '../mechanic';
import { cancelFaces, describeTest, passes, pipsOf, plainDie, type DieKind } from './faces';
import type { DiceLine, WorkingLine } from './lines';
import { appliedBy, type Instruction, type ShownAmount, type Slots } from './program';
import { inWords, type Fighters, type Happening, type HappeningOf } from './resolve';

/** `Hits` for the step `hits`. */
function titleOf({ name }: Instruction): string {
  return capitalised(inWords(name));
}

/** `2 + 4 − 3`, or nothing where the formula is a single number. */
function sumBehind({ shown }: ShownAmount, slots: Slots): string {
  const text = shown(slots).trim().replaceAll('-', '−').replaceAll('*', '×');
  return /^−?[\d.]+$/.test(text) ? '' : text;
}

function diceLine(label: string, by: FightRole, die: DieKind, dice: readonly DieFace[]): DiceLine {
  const named = !die.isPlain && { named: true as const };
  return {
    kind: 'dice',
    label,
    by,
    faces: die.faces.length,
    ...named,
    dice: [...dice],
    struck: [],
    scoring: [],
    gives: [],
  };
}

function expressionLines(
  label: string,
  by: FightRole,
  { rolls, total }: RolledExpression,
): DiceLine[] {
  const lines = rolls.map(({ faces, dice }) => diceLine(label, by, plainDie(faces), dice));
  lines.at(-1)?.gives.push({ label: 'Total', value: total });
  return lines;
}

/** `attacker Retire; defender 1 SP`, or the effects alone where only the defender suffers. */
export function describeOutcome({ striker, target }: Outcome, names: EffectNames): string {
  const [attacker, defender] = [describeHarm(striker, names), describeHarm(target, names)];
  if (!anyEffect(striker)) return defender;
  return anyEffect(target)
    ? `Attacker: ${attacker}; Defender: ${defender}`
    : `Attacker: ${attacker}`;
}

function readingLines({
  step,
  rolls,
  total,
  cell,
  slots,
  names,
}: HappeningOf<'read'>): WorkingLine[] {
  const { table, row, by, to, givesNumber } = step;
  const modifier = step.modifier(slots);
  const working = present([
    row && sumBehind(row, slots),
    modifier !== 0 && `${signed(modifier)} included`,
  ]);
  const shifts = present([
    step.rowShift(slots) !== 0 && `row ${signed(step.rowShift(slots))}`,
    step.columnShift(slots) !== 0 && `column ${signed(step.columnShift(slots))}`,
  ]);
  const span = table.rows[cell.row];
  const label = [
    `${table.name}${givesNumber ? '' : ` for ${names[to]}`}: ${figure(total)}`,
    working.length > 0 ? ` (${working.join(', ')})` : '',
    shifts.length > 0 ? `, shifted ${listed(shifts)},` : '',
    ` reads ${span ? makeSpan(span) : 'no row'}`,
    table.columns.length > 1 ? ` under ${table.columns[cell.column]}` : '',
  ].join('');
  const text = givesNumber
    ? `${titleOf(step)} ${describeAmount(cell.number)}`
    : cell.text || 'No effect';
  return [
    ...expressionLines(table.name, by, { rolls, total: total - modifier }),
    { kind: 'reading', label, text },
  ];
}

function applyLines(
  { step, slots, names }: HappeningOf<'apply'>,
  rules: EffectNames,
): WorkingLine[] {
  const [{ sure }, times] = appliedBy(step, slots);
  return sufferingLines(multiplyOutcome(sure, times), sumBehind(step.times, slots), names, rules);
}

function sufferingLines(
  { striker, target }: Outcome,
  working: string,
  names: Fighters,
  rules: EffectNames,
): WorkingLine[] {
  return (
    [
      [names.attacker, striker],
      [names.defender, target],
    ] as const
  ).flatMap(([name, harm]) =>
    anyEffect(harm)
      ? {
          kind: 'reading' as const,
          label: working ? `${name} (${working})` : name,
          text: describeHarm(harm, rules),
        }
      : [],
  );
}

/** Turns what happened in a run into the lines of its working. */
export function tell(story: readonly Happening[], rules: EffectNames): WorkingLine[] {
  const lines: WorkingLine[] = [];
  // For each run, by its slots: the line on which each handful was last shown.
  const shownIn = memoize<Slots, (DiceLine | undefined)[]>(() => []);
  for (const one of story) {
    const { slots, names } = one;
    const shown = shownIn(slots);
    switch (one.did) {
      case 'roll': {
        const { step, die, count, wanted, dice } = one;
        if (count === 0) break;
        lines.push((shown[step.at] = diceLine(titleOf(step), step.by, die, dice ?? [])));
        if (!dice) shown[step.at]?.gives.push({ label: 'Dice rolled', value: count });
        if (wanted > count)
          lines.push({ kind: 'note', text: `${wanted} dice are held to the limit of ${count}.` });
        break;
      }
      case 'reroll': {
        const [earlier, test] = [shown[one.step.dice], one.step.test(slots)];
        const again = one.before.filter((face) => passes(test, face));
        if (!earlier || again.length === 0) break;
        earlier.struck.push(...again);
        earlier.gives.push({ label: `Rolled again (${describeTest(test)})`, value: again.length });
        lines.push(
          (shown[one.step.dice] = {
            ...earlier,
            dice: one.after,
            struck: [],
            scoring: [],
            gives: [],
          }),
        );
        break;
      }
      case 'cancel':
        for (const slot of one.step.handfuls) shown[slot]?.struck.push(...one.cancelled);
        break;
      case 'score': {
        const { step, scoring } = one;
        const line = shown[step.dice];
        const keeping = step.do === 'sum' && step.keeping(slots);
        const why =
          step.do === 'count'
            ? describeTest(step.test(slots))
            : keeping
              ? `${keeping.end} ${keeping.count}`
              : 'total';
        line?.gives.push({ label: `${titleOf(step)} (${why})`, value: slots[step.at] ?? 0 });
        if (line && why !== 'total') line.scoring.push(...cancelFaces(scoring, line.scoring).ours);
        break;
      }
      case 'let': {
        const working = sumBehind(one.step.value, slots);
        const sum = present([working, describeAmount(slots[one.step.at] ?? 0)]).join(' = ');
        lines.push({ kind: 'note', text: `${titleOf(one.step)}: ${sum}` });
        break;
      }
      case 'read':
        lines.push(...readingLines(one));
        break;
      case 'group': {
        const { table, to } = one.step;
        const faces = pipsOf(one.die?.distinct.at(-1) ?? 6);
        lines.push({
          kind: 'rows',
          ...earnedRows(
            `${table.name} for ${names[to]}`,
            faces,
            rowsInWords(table, rules),
            one.grouping,
          ),
        });
        break;
      }
      case 'draw': {
        const { step, card } = one;
        const effects = step.earns[step.deck.cards.indexOf(card)]?.sure ?? NO_OUTCOME;
        lines.push({
          kind: 'reading',
          label: `${names[step.by]} drew from ${step.deck.name}`,
          text: card.name,
        });
        if (card.text) lines.push({ kind: 'note', text: card.text });
        lines.push(...sufferingLines(effects, '', names, rules));
        break;
      }
      case 'apply':
        lines.push(...applyLines(one, rules));
        break;
      case 'follow': {
        const { sequel, rolled } = one;
        if (rolled) lines.push(...expressionLines(sequel.words, sequel.role, rolled));
        else lines.push({ kind: 'note', text: `${names[sequel.role]}: ${sequel.words}.` });
      }
    }
  }
  return lines;
}

/** For a table's own working, which shows the rest: the lines of any further rolls. */
export function tellSequels(
  story: readonly Happening[],
  rules: EffectNames,
): { sequels?: WorkingLine[] } {
  const first = story.findIndex(({ did }) => did === 'follow');
  return first < 0 ? {} : { sequels: tell(story.slice(first), rules) };
}
