import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import type { Host, HostMessage, Startup } from '../../../src-shared/host';
import { ROOT } from '../../../scripts/paths.js';

declare global {
  interface Window {
    host: Host;
    startup: Promise<Startup>;
    messages: HostMessage[];
  }
}

const PAGE = '<!doctype html><title>Bare host</title><body><script src="/bare.js"></script>';
const START = `
  window.host = hosts.connectHost();
  window.messages = [];
  window.startup = host.start((message) => messages.push(message));`;

let script: Promise<string> | undefined;

async function bundleHost(): Promise<string> {
  const { build } = await import('vite');
  const entry = join(ROOT, 'src-renderer/host/index.ts');
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, minify: false, lib: { entry, name: 'hosts', formats: ['iife'] } },
  });
  const [{ output }] = built as unknown as [{ output: [{ code: string }] }];
  return output[0].code + START;
}

/** Puts the host's client in place of the screens, under the same headers. */
export async function serveBareHost(context: BrowserContext): Promise<void> {
  const body = await (script ??= bundleHost());
  await context.route('**/bare.js', (route) =>
    route.fulfill({ body, contentType: 'text/javascript; charset=utf-8' }),
  );
  await context.route(
    (url) => url.pathname === '/',
    async (route) => {
      const policy = (await route.fetch()).headers()['content-security-policy'] ?? '';
      const headers = { 'content-security-policy': policy, 'content-type': 'text/html' };
      await route.fulfill({ headers, body: PAGE });
    },
  );
}
