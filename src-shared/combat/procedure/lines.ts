import { z } from 'zod';
import { describeAmount } from '../../rules/formulas/evaluate';
import { FIGHT_ROLES } from '../../rules/formulas/inputs';
import { rolledDice } from '../../rules/schema/fields';
import { faceSchema, type DieFace } from '../../rules/schema/values';
import type { Handful, ShownDie, WorkingStep } from '../views';
import { describeFace, highestFirst, isSameFace, pipsOf } from './faces';

// The working of a run, as the log keeps it: in words and dice, so that it needs no ruleset to show.

const faces = z.array(faceSchema);

const diceLineSchema = z.strictObject({
  kind: z.literal('dice'),
  label: z.string(),
  by: z.enum(FIGHT_ROLES),
  /** How many faces the die has. A `named` one may show anything on them. */
  faces: z.int(),
  named: z.literal(true).optional(),
  dice: faces,
  /** Those among `dice` that were cancelled or rolled again, and those that counted. */
  struck: faces,
  scoring: faces,
  /** What the dice came to: `Hits (4+)` and 3. */
  gives: z.array(z.strictObject({ label: z.string(), value: z.number() })),
});
export type DiceLine = z.infer<typeof diceLineSchema>;

export const linesSchema = z.array(
  z.discriminatedUnion('kind', [
    diceLineSchema,
    z.strictObject({
      kind: z.literal('rows'),
      label: z.string(),
      faces: z.int(),
      rows: z.array(
        z.strictObject({ label: z.string(), text: z.string(), groups: z.array(rolledDice) }),
      ),
      missed: z.string().nullable(),
    }),
    z.strictObject({ kind: z.literal('reading'), label: z.string(), text: z.string() }),
    z.strictObject({ kind: z.literal('note'), text: z.string() }),
  ]),
);
export type WorkingLine = z.infer<typeof linesSchema>[number];

/** Takes one of `marked` for each die that it matches. */
function marker(marked: readonly DieFace[]): (face: DieFace) => boolean {
  const left = [...marked];
  return (face) => {
    const at = left.findIndex((one) => isSameFace(one, face));
    return at >= 0 && left.splice(at, 1).length > 0;
  };
}

function handfulIn({ label, by, faces, named, dice, struck, scoring }: DiceLine): Handful {
  const [isStruck, isScoring] = [marker(struck), marker(scoring)];
  // Sorted as text first, so that equal symbols lie together.
  const shown = highestFirst(dice.toSorted()).map((face): ShownDie => {
    const cancelled = isStruck(face);
    return {
      face: named ? describeFace(face) : face,
      cancelled,
      scoring: !cancelled && isScoring(face),
    };
  });
  return { label, faces, dice: shown, look: by === 'attacker' ? 'attack' : 'defence' };
}

export function stepsIn(lines: readonly WorkingLine[] = []): WorkingStep[] {
  return lines.map((line) => {
    if (line.kind !== 'dice') return line;
    const after = line.gives.flatMap(({ label, value }, at) => [
      `${at > 0 ? ' · ' : ''}${label}: `,
      { bold: describeAmount(value) },
    ]);
    return { kind: 'dice', handful: handfulIn(line), after: after.length > 0 ? after : undefined };
  });
}

export function handfulsIn(lines: readonly WorkingLine[] = []): Handful[] {
  return lines.flatMap((line) =>
    line.kind === 'dice' && line.dice.length > 0 ? handfulIn(line) : [],
  );
}

/** Every plain die, which a saved battle is checked for. */
export function diceIn(lines: readonly WorkingLine[] = []): { faces: number; dice: number[] }[] {
  return lines.flatMap((line) =>
    line.kind === 'dice' && !line.named ? { faces: line.faces, dice: line.dice.map(pipsOf) } : [],
  );
}
