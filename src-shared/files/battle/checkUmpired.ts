import type { BattleState } from '../../battle/state';
import { hasBoard } from '../../battle/units';
import { type Findings, fieldsAt } from '../../model/checkDraft';
import { quoted } from '../../text/words';

const BOUTS = ['sequence.declared.*.bout', 'agenda.*.bout', 'agenda.*.orders.*.bout'];
const UNITS_NAMED = [
  'barrages.*.gun',
  'agenda.*.unit',
  ...BOUTS.flatMap((bout) => [`${bout}.own.unit`, `${bout}.enemy.unit`]),
];

/** What a game with no board keeps, and the questions that it asks. */
export function* checkUmpired(state: BattleState): Findings {
  const { owed, seats } = state;
  if (owed?.choices && owed.choices.length !== owed.faces) {
    yield {
      code: 'bad-state',
      message: 'A question has one choice for each face.',
      path: ['owed'],
    };
  }
  if (hasBoard(state) && state.barrages.length === 0 && !owed) return;
  if (!hasBoard(state) && seats.some(Boolean)) {
    yield {
      code: 'bad-state',
      message: 'The computer cannot play with no board.',
      path: ['seats'],
    };
  }
  for (const { value, path } of UNITS_NAMED.flatMap((pattern) => fieldsAt(state, pattern))) {
    if (typeof value !== 'string' || state.units[value]) continue;
    yield { code: 'bad-state', message: `There is no unit with the id ${quoted(value)}.`, path };
  }
}
