import { listed } from '../../util/words';
import type { Usage } from './usage';

/** Who is surprised and for how long, to start a sentence; `null` if nobody is. */
export function surprisedSides({ ruleset, view }: Usage): string | null {
  const { turns } = ruleset.surprise;
  const names = view?.setting.sides.filter(({ surprised }) => surprised).map(({ name }) => name);
  if (turns === 0 || names?.length === 0) return null;
  const when = turns === 1 ? 'on turn 1' : `on turns 1 to ${turns}`;
  return names ? `${listed(names)}, surprised, ${when}` : `A surprised side, ${when}`;
}
