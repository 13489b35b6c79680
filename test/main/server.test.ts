import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { type RequestOptions, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { unwrap } from '#shared/util/result';
import { startSite } from '../../src-main/site/server';
import { temporaryFolder } from './folder';

async function start() {
  const outside = temporaryFolder();
  const folder = join(outside, 'site');
  const file = join(outside, 'site-private.txt');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), 'home');
  writeFileSync(file, 'private');
  const { address, server } = unwrap(await startSite({ folder, port: 0, file }));
  onTestFinished(() => void server.close());
  const url = new URL(address);
  const get = async (path: string, options: RequestOptions = {}) => {
    const [response] = await once(request(url.origin, { path, ...options }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { folder, server, url, get };
}

test('the page is served on loopback alone, under the content security policy', async () => {
  const { server, get } = await start();
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  const { body, headers } = await get('/?any=query');
  expect(body).toBe('home');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test.each([
  '/../site-private.txt',
  '/%2e%2e%2fsite-private.txt',
  '/..%5csite-private.txt',
  '/opened/guess',
  '/%00',
  '/%E0%A4%A',
])('%s is not found', async (path) => {
  expect((await (await start()).get(path)).status).toBe(404);
});

test('a request for another host name, or one that would write, is refused', async () => {
  const { get } = await start();
  expect((await get('/', { headers: { host: 'localhost.invalid' } })).status).toBe(403);
  expect((await get('/', { method: 'PUT' })).status).toBe(405);
});

test('the named file is offered only with the token in the printed address', async () => {
  const { url, get } = await start();
  expect((await get(`/opened/${url.searchParams.get('open')}`)).body).toBe('private');
});

test('a port in use is named, with the remedy', async () => {
  const { folder, url } = await start();
  expect(await startSite({ folder, port: Number(url.port) })).toMatchObject({
    problems: [{ message: `Port ${url.port} is already in use. Choose another with --port.` }],
  });
});
