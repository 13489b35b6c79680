import type { Problem } from '../util/result';
import { listed, quoted } from '../util/words';
import type { Page } from './layout/leaflet';
import { runsIn } from './layout/marks';
import { type Typesetter, hasRightToLeft } from './layout/typesetter';

const MOST_NAMED = 12;

/** Looks at what is really on the pages, so it never warns of text that is not printed. */
export function characterWarnings(type: Typesetter, pages: readonly Page[]): Problem[] {
  const runs = pages.flatMap(({ marks }, at) =>
    runsIn(marks).map((run) => ({ ...run, place: `Page ${at + 1}` })),
  );
  const broken = runs.filter(({ text, face }) => type.lacking(text, face).length > 0);
  const reversed = runs.find(({ text }) => hasRightToLeft(text));
  const warnings: Problem[] = [];
  if (broken[0]) {
    const letters = [...new Set(broken.flatMap(({ text, face }) => type.lacking(text, face)))];
    const more = letters.length - MOST_NAMED;
    const named = listed([...letters.slice(0, MOST_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
    warnings.push({
      code: 'missing-characters',
      place: broken[0].place,
      message: `The font lacks ${named}, first used in ${quoted(broken[0].text)}. Each prints as an empty box. Latin, Greek and Cyrillic letters print properly.`,
    });
  }
  if (reversed) {
    warnings.push({
      code: 'right-to-left',
      place: reversed.place,
      message: `Right-to-left text, as in ${quoted(reversed.text)}, may print with its words out of order.`,
    });
  }
  return warnings;
}
