import { produce } from 'immer';
import { type ScenarioDraft, emptyScenario } from '#shared/edit/scenario/draft';
import {
  type MapPaint,
  type StrokeShape,
  applyStroke,
  strokeSquares,
} from '#shared/edit/scenario/paint';
import { type Recruit, newUnit } from '#shared/edit/scenario/units';
import { unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';

export const blank = () => emptyScenario(standardRules());

/** `through` is squares with spaces between; a string for `paint` is a terrain. */
export function painted(
  draft: ScenarioDraft,
  shape: StrokeShape,
  paint: MapPaint | string,
  through: string,
) {
  const stroke = {
    shape,
    paint: typeof paint === 'string' ? { terrain: paint } : paint,
    through: through.split(' '),
  };
  return produce(draft, (next) => applyStroke(next, stroke, strokeSquares(draft, stroke)));
}

export function withUnits(draft: ScenarioDraft, ...recruits: Partial<Recruit>[]): ScenarioDraft {
  return recruits.reduce((so: ScenarioDraft, recruit) => {
    const unit = newUnit(so, { name: 'Spears', type: 'spearmen', side: 0, ...recruit });
    return { ...so, units: [...so.units, unwrap(unit)] };
  }, draft);
}
