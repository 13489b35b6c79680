import { type Event, type WebPreferences, app, protocol, session } from 'electron';
import { RENDERER_FOLDER } from '../buildFolder';
import { readAsset, reply } from '../site/assets';

const SCHEME = 'sandtable';
const HOST = 'app';

export const APP_URL = `${SCHEME}://${HOST}/`;

/** By protocol and host, because Node gives a custom scheme's URL the origin "null". */
export function isAppUrl(url: string | undefined): boolean {
  if (url === undefined || !URL.canParse(url)) return false;
  const parsed = new URL(url);
  return parsed.protocol === `${SCHEME}:` && parsed.host === HOST;
}

/** Must run before `ready`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...init } = isAppUrl(url)
      ? await readAsset(RENDERER_FOLDER, new URL(url).pathname)
      : reply(404, 'Not found');
    return new Response(body as BodyInit, init);
  });
}

const ALLOWED_PERMISSIONS = new Set(['clipboard-sanitized-write', 'fullscreen']);

/** For every window, whichever preload it is given. */
export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

function prevent(event: Event): void {
  event.preventDefault();
}

/** Must run before the first window is made. */
export function confineWindows(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', prevent);
    contents.on('will-frame-navigate', prevent);
    contents.on('will-attach-webview', prevent);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Must run after `ready`. */
export function confineSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, details) => {
    answer(ALLOWED_PERMISSIONS.has(permission) && isAppUrl(details.requestingUrl));
  });
  defaultSession.setPermissionCheckHandler(
    (_contents, permission, origin) => ALLOWED_PERMISSIONS.has(permission) && isAppUrl(origin),
  );
  // The spell checker downloads a dictionary for each of its languages.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
