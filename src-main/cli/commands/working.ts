import type { ShownDie, WorkingStep, WorkingView } from '#shared/combat/views';
import { plainWords, present } from '#shared/util/words';

// The working of a roll, as plain text.

/** A label and what it comes to, or else a whole line. */
type Row = [label: string, text: string] | [line: string];

/** One that was cancelled or rolled again is in brackets. */
function describeDie({ face, cancelled }: ShownDie): string {
  return cancelled ? `(${face})` : String(face);
}

function rowsOf(step: WorkingStep): Row[] {
  switch (step.kind) {
    case 'dice': {
      const { label, dice } = step.handful;
      const shown = dice.map(describeDie).join(' ') || 'no dice';
      const after = plainWords(step.after ?? '').trim();
      // A sum, such as `+1 = 8`, follows straight on from its dice.
      return [[label, present([shown, after]).join(/^[+−=]/.test(after) ? ' ' : '  →  ')]];
    }
    case 'sum':
      return [...step.lines.filter(({ idle }) => !idle), step.total].map(
        ({ label, amount, detail }) => [label, detail ? `${amount} (${detail})` : amount],
      );
    case 'rows': {
      const earned = step.rows.flatMap(({ label, text, groups }) =>
        groups.map((dice): Row => [`Group of ${label}`, `${dice.join(' ')}  →  ${text}`]),
      );
      return step.missed === null ? earned : [...earned, ['Groups', step.missed]];
    }
    case 'faces':
      return [[step.label, `${step.rolled}  →  ${step.values[step.rolled - 1]} ${step.unit}`]];
    case 'list':
      return step.items.map(({ name, text }, at) => [
        at === 0 ? step.label : '',
        name ? `${name}: ${text}` : text,
      ]);
    case 'reading':
      return [[`${step.label}  →  ${step.text}`]];
    case 'note':
      return [[step.text]];
  }
}

export function workingRows({ steps }: WorkingView): Row[] {
  return steps.flatMap(rowsOf);
}
