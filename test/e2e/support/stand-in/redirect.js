/** A module hook that gives the built main process the stand-in when it imports `electron`. */
export function resolve(specifier, context, next) {
  const target =
    specifier === 'electron' ? new URL('electron.js', import.meta.url).href : specifier;
  return next(target, context);
}
