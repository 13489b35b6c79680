import { quoted } from '../text/words';
import { boardSizeOf, checkOnBoard } from './checkBoard';
import { type Findings, fieldsAt, soundField, soundFields, valueAt } from './checkDraft';
import { checkUniqueIds } from './checkReferences';
import { id, name, side, square } from './fields';
import { SIDES } from './side';

function* checkBothSides(draft: unknown, sides: string): Findings {
  const fielded = soundFields(draft, 'units.*.side', side).map(({ value }) => value);
  if (typeof valueAt(draft, ['units']) !== 'object') return;
  // A unit whose side is mistyped may well be the missing army.
  if (fielded.length < fieldsAt(draft, 'units.*').length) return;
  for (const one of SIDES.filter((one) => !fielded.includes(one))) {
    const army = soundField(draft, `${sides}.${one}.name`, name) ?? `Side ${one}`;
    const message = `${army} has no units. Each side needs at least one.`;
    yield { code: 'empty-side', message, path: ['units'] };
  }
}

function* checkCommands(draft: unknown, sides: string): Findings {
  for (const one of SIDES) {
    const list = `${sides}.${one}.commands`;
    yield* checkUniqueIds(draft, { list, noun: 'command' });
    const ids = fieldsAt(draft, `${list}.*.id`).map(({ value }) => value);
    for (const { value, path } of soundFields(draft, 'units.*.command', id)) {
      if (valueAt(draft, [...path.slice(0, -1), 'side']) !== one || ids.includes(value)) continue;
      const message = `Its side has no command with the id ${quoted(value)}.`;
      yield { code: 'unknown-id', message, path };
    }
  }
}

/** `sides` is the path to them, since a battle keeps its sides with the setting. */
export function* checkSides(draft: unknown, sides: string): Findings {
  yield* checkBothSides(draft, sides);
  yield* checkCommands(draft, sides);
  yield* checkOnBoard(boardSizeOf(draft), soundFields(draft, `${sides}.*.zone.*`, square));
}
