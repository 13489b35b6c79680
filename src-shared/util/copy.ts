/**
 * `{ ...object, ...changes }`, for the objects that play copies most. V8 gives a spread of a spread,
 * and any spread that gains a key, a hidden class of its own, and every later read is then slow.
 */
export function shallowCopy<T extends object, Changes extends object = object>(
  object: T,
  changes?: Changes,
): T & Changes {
  return Object.assign({}, object, changes);
}
