import { act } from '#shared/battle/history/history';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { sequenceSchema } from '#shared/rules/schema/sequence';
import { assertDefined, unwrap } from '#shared/util/result';
import { type Layout, type Plan, Skirmish } from './skirmish';

/** Blue's and Red's armies, of which these sides are surprised. */
export function surprising(...surprised: number[]): Layout['scenario'] {
  const army = (name: string, side: number) => ({
    name,
    edge: side ? ('north' as const) : ('south' as const),
    surprised: surprised.includes(side),
    briefing: '',
    zone: [],
    commands: [],
  });
  return { sides: [army('Blue', 0), army('Red', 1)] };
}

export function under(sequence: object, layout: Layout): Skirmish {
  const rules = (ruleset: Ruleset): void => {
    ruleset.sequence = sequenceSchema.parse(sequence);
    layout.rules?.(ruleset);
  };
  return new Skirmish({ ...layout, rules });
}

/** Phased turns in which every unit is active in phase 1, and again in phase 2. */
export function allAtOnce(layout: Layout): Skirmish {
  const rules = (ruleset: Ruleset): void => {
    ruleset.charts = [{ id: 'all', name: 'All', phases: 2, step: 1, rows: [[1, 2]], notes: '' }];
    layout.rules?.(ruleset);
  };
  return under({ kind: 'phased', chart: 'all' }, { ...layout, rules });
}

export function ready({ state }: Skirmish): string[] {
  return readyUnits(state).map(({ id }) => id);
}

/** Declares for every unit of the present phase. Those with no plan hold. */
export function playPhase(game: Skirmish, plans: Record<string, Plan>, dice = ''): Skirmish {
  const { sequence } = game.state;
  const waiting = sequence.kind === 'phased' ? sequence.waiting : [];
  for (const id of waiting.slice(0, -1)) game.order(id, plans[id]);
  const last = assertDefined(waiting.at(-1), 'a unit to declare');
  return game.order(last, plans[last], dice);
}

/** Passes until the turn ends, and lists who could have acted at each pass. */
export function passTurn(game: Skirmish): string[] {
  const { turn } = game.state;
  const goes: string[] = [];
  while (game.state.turn === turn && !game.state.verdict) {
    goes.push(ready(game).join('+'));
    game.battle = unwrap(act(game.battle, { type: 'pass' }));
  }
  return goes;
}
