import { valueAt, type Path } from '../rules/validate/findings';
import { assertDefined } from '../util/result';

export function startsWith(path: Readonly<Path> | undefined, start: Readonly<Path>): boolean {
  return path !== undefined && start.every((key, depth) => path[depth] === key);
}

/** Changes `root` in place, making any missing record. `undefined` takes a field, or an item of a list, away. */
export function setAt(root: unknown, path: Readonly<Path>, value: unknown): void {
  const parent = valueAt(root, path.slice(0, -1)) as object | undefined;
  const key = assertDefined(path.at(-1), 'a path into the draft');
  if (!parent) {
    if (value !== undefined) setAt(root, path.slice(0, -1), { [key]: value });
  } else if (value !== undefined) Reflect.set(parent, key, value);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
}
