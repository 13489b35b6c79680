import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { PLAYER_PAGE } from '#shared/hostRules';
import { type Result, fail, ok } from '#shared/util/result';
import { causeOf, errorCode } from '../storage/causes';
import { readUserFile } from '../storage/userFiles';
import { type HttpReply, readAsset, reply } from './assets';

const LOOPBACK = '127.0.0.1';

export interface SiteOptions {
  folder: string;
  port: number;
  /** Opens when the address is visited. */
  file?: string;
}

export interface Site {
  address: string;
  server: Server;
}

/** Another site can point its own name at 127.0.0.1, but cannot forge this header. */
function isAddressedToUs(request: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '');
}

async function answer(
  request: IncomingMessage,
  site: SiteOptions,
  token: string,
): Promise<HttpReply> {
  if (!isAddressedToUs(request)) return reply(403, `Sandtable answers only at ${LOOPBACK}.`);
  if (request.method !== 'GET' && request.method !== 'HEAD') return reply(405, 'Not allowed');
  const [path = '/'] = (request.url ?? '/').split('?');
  if (path === `/${PLAYER_PAGE}`) {
    // Gives the player screen a process of its own, so that it outlives a crash of the host's tab.
    const page = await readAsset(site.folder, path);
    return { ...page, headers: { ...page.headers, 'cross-origin-opener-policy': 'same-origin' } };
  }
  if (site.file === undefined || path !== `/opened/${token}`) return readAsset(site.folder, path);
  const bytes = await readUserFile(site.file);
  return bytes.ok ? reply(200, bytes.value, 'application/octet-stream') : reply(404, 'Not found');
}

/** Serves the browser version to this machine alone. */
export async function startSite(site: SiteOptions): Promise<Result<Site>> {
  // Unguessable, so that the file is not offered to the machine's other users.
  const token = randomUUID();
  const server = createServer((request, response) => {
    void answer(request, site, token).then(({ status, headers, body }) => {
      response.writeHead(status, headers).end(body);
    });
  });
  try {
    await once(server.listen(site.port, LOOPBACK), 'listening');
  } catch (error) {
    const remedy = 'Choose another with --port.';
    if (errorCode(error) === 'EADDRINUSE') {
      return fail('port-in-use', `Port ${site.port} is already in use. ${remedy}`);
    }
    const cause = errorCode(error) === 'EACCES' ? 'you do not have permission' : causeOf(error);
    return fail('port-refused', `Port ${site.port} cannot be used: ${cause}. ${remedy}`);
  }
  const address = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  if (site.file !== undefined) {
    address.search = new URLSearchParams({ open: token, name: basename(site.file) }).toString();
  }
  return ok({ address: address.href, server });
}
