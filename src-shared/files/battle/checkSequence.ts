import { readyUnits } from '../../battle/sequence/sequences';
import type { BattleState } from '../../battle/state';
import { checkOnBoard } from '../../model/checkBoard';
import { type Findings, fieldsAt, repeats } from '../../model/checkDraft';
import { quoted } from '../../text/words';

const UNITS_NAMED = [
  'sequence.current',
  'sequence.ranking.*.unit',
  'sequence.waiting.*',
  'sequence.declared.*.unit',
  'sequence.declared.*.deed.target',
];

function* checkNames(state: BattleState): Findings {
  for (const { value, path } of UNITS_NAMED.flatMap((pattern) => fieldsAt(state, pattern))) {
    if (typeof value !== 'string' || state.units[value]) continue;
    yield { code: 'bad-state', message: `There is no unit with the id ${quoted(value)}.`, path };
  }
}

function* checkPhase(state: BattleState): Findings {
  const { sequence, board } = state;
  if (sequence.kind !== 'phased') return;
  const inPhase = ['sequence.declared.*.unit', 'sequence.waiting.*'];
  for (const [{ path }] of repeats(inPhase.flatMap((pattern) => fieldsAt(state, pattern)))) {
    yield { code: 'bad-state', message: 'A unit declares once in a phase.', path };
  }
  for (const [index, { to, secret }] of sequence.declared.entries()) {
    const path = ['sequence', 'declared', index];
    if (to) yield* checkOnBoard(board, [{ value: to, path: [...path, 'to'] }]);
    if (secret) yield { code: 'bad-state', message: 'The order has lost its fire plan.', path };
  }
  if (sequence.phase > sequence.phases) {
    const message = `The turn ends after phase ${sequence.phases}.`;
    yield { code: 'bad-state', message, path: ['sequence', 'phase'] };
  }
}

/** What the turn sequence remembers must let play go on. */
export function* checkSequence(state: BattleState): Findings {
  const strangers = [...checkNames(state)];
  yield* strangers;
  yield* checkPhase(state);
  const { sequence, ruleset, agenda, acting, owed, verdict } = state;
  if (agenda.some((task) => task.do === 'openTurn') && sequence.kind !== ruleset.sequence.kind) {
    const message = 'The turn is opening under another sequence than the rules name.';
    yield { code: 'bad-state', message, path: ['sequence', 'kind'] };
  }
  if (strangers.length > 0 || sequence.kind === 'side' || acting === null || owed || verdict)
    return;
  if (readyUnits(state)[0]?.side !== acting) {
    const message = 'The turn sequence is not waiting for any unit of this side.';
    yield { code: 'bad-state', message, path: ['acting'] };
  }
}
