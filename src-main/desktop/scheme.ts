import { protocol } from 'electron';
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
