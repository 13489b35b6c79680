// A file holds each of its images once, in a last field, `pictures`. It is taken off as the file is
// read and put on as it is written, so no schema, check or migration meets it.
import { z } from 'zod';
import { idsInText, imagesIn, keepStored, storedImages } from '../pictures/album';
import { type Fields, type Path, isObject, valueAt } from '../rules/validate/findings';
import { placeOf } from '../rules/validate/problems';
import { type Problem, fail } from '../util/result';
import { quoted } from '../util/words';

const storedSchema = z.strictObject({ name: z.string().max(200).optional(), jpeg: z.string() });

const LEFT_OUT = 'so it is left out. Add it again in the editor.';
const MOST_WARNINGS = 20;

interface Kept {
  /** The album's id for each key of the file, or `null` where the image could not be read. */
  ids: Map<string, string | null>;
  warnings: Problem[];
}

/** Puts whatever is sound in a `pictures` field into the album. */
export function keepPictures(pictures: unknown = {}): Kept {
  const kept: Kept = { ids: new Map(), warnings: [] };
  const warn = (message: string): number =>
    kept.warnings.push({ code: 'bad-picture', message, place: 'pictures' });
  if (!isObject(pictures)) warn('This should be a set of fields in { }, so it is left out.');
  for (const [key, entry] of Object.entries(isObject(pictures) ? pictures : {})) {
    const given = valueAt(entry, ['name']);
    const name = typeof given === 'string' ? given : key;
    const jpeg = storedSchema.safeParse(entry).data?.jpeg;
    const id =
      jpeg === undefined
        ? fail('damaged', 'should have just a "name" and a "jpeg"')
        : keepStored(key, { name: name.slice(0, 200), jpeg });
    kept.ids.set(key, id.ok ? id.value : null);
    if (!id.ok) warn(`The picture ${quoted(name)} ${id.problems[0]?.message}, ${LEFT_OUT}`);
  }
  return kept;
}

interface Use {
  owner: Fields;
  picture: Fields;
  key: string;
  path: Path;
}

/** A picture lies under the name `picture` wherever it is: on a board, a terrain, a type or a unit. */
function* usesIn(value: unknown, path: Path): Iterable<Use> {
  if (typeof value !== 'object' || value === null) return;
  if (isObject(value) && isObject(value.picture) && typeof value.picture.image === 'string') {
    yield { owner: value, picture: value.picture, key: value.picture.image, path };
  }
  for (const [key, part] of Object.entries(value)) {
    if (typeof part !== 'object') continue;
    yield* usesIn(part, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/**
 * Takes the images out of a file's freshly parsed fields, in place, and has each use name its image
 * by the album's id. A bad image costs only itself: its uses go back to their drawings.
 */
export function takePictures(fields: Fields, text: string): Problem[] {
  const { ids, warnings } = keepPictures(fields.pictures);
  delete fields.pictures;
  // Most files have none, and a long battle is slow to walk through.
  const uses = text.includes('"picture"') ? usesIn(fields, []) : [];
  for (const { owner, picture, key, path } of uses) {
    if (!ids.has(key)) {
      const message = `The file holds no picture called ${quoted(key)}, ${LEFT_OUT}`;
      warnings.push({ code: 'bad-picture', message, place: placeOf(fields, [...path, 'picture']) });
      ids.set(key, null);
    }
    picture.image = ids.get(key);
    if (picture.image === null) delete owner.picture;
  }
  return warnings.slice(0, MOST_WARNINGS);
}

/** With the images that they use, and no others. Fields that use none are left as they are. */
export function withPictures(fields: Fields): Fields {
  const pictures = imagesIn(fields);
  return Object.keys(pictures).length > 0 ? { ...fields, pictures } : fields;
}

/** The images in one generation of an autosave, so that each is written to it only once. */
export class WrittenPictures {
  readonly #ids: Set<string>;

  constructor(snapshot = '') {
    this.#ids = new Set(idsInText(snapshot));
  }

  /** A record, with any image that it is the first to name. */
  complete(record: string): string {
    const fresh = idsInText(record).filter((id) => !this.#ids.has(id));
    if (fresh.length === 0) return record;
    for (const id of fresh) this.#ids.add(id);
    return JSON.stringify({ ...(JSON.parse(record) as Fields), pictures: storedImages(fresh) });
  }
}
