import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLI, ROOT } from '../../scripts/paths.js';
import { fetchRuntime, runDesktop } from '../../src-main/cli/desktop';
import { temporaryFolder } from './folder';

const refusal = (text: RegExp) => ({ problems: [{ message: expect.stringMatching(text) }] });

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(process.platform === 'win32')('a runtime that shows no window', () => {
  function runtime(script: string): string {
    const path = join(temporaryFolder(), 'electron');
    writeFileSync(path, `#!/bin/sh\n${script}`, { mode: 0o755 });
    return path;
  }

  test('for want of a sandbox gets the commands that mend it', async () => {
    const complaint = `[1:0908/150845.9:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly. You need to make sure that /home/jo/Jo's D&D/chrome-sandbox is owned by root and has mode 4755.`;
    const run = await runDesktop(runtime(`echo chatter >&2; echo "${complaint}" >&2`), undefined);
    const helper = String.raw`'/home/jo/Jo'\''s D&D/chrome-sandbox'`;
    const commands = `sudo chown root ${helper}\n  sudo chmod 4755 ${helper}`;
    expect(run).toMatchObject({ problems: [{ message: expect.stringContaining(commands) }] });
  });

  test('has the whole of its complaint passed on', async () => {
    const script = `echo chatter >&2; echo "[1:ERROR:x.cc] ${'long '.repeat(60)}remedy" >&2`;
    expect(await runDesktop(runtime(script), undefined)).toMatchObject(
      refusal(/\(chatter (long ){60}remedy\)/),
    );
  });

  test('is not waited on for ever', async () => {
    const run = await runDesktop(runtime('exec sleep 1000'), undefined, 50);
    expect(run).toMatchObject(refusal(/never opened/));
  });

  test('is not replaced by a server when the launcher is told to stop', async () => {
    const env = { ...process.env, SANDTABLE_ELECTRON: runtime('kill $PPID; exec sleep 1000') };
    const launcher = spawn(process.execPath, [CLI], { env });
    onTestFinished(() => void launcher.kill('SIGKILL'));
    const ended = once(launcher, 'exit').then(() => 'ended');
    const spoke = once(launcher.stderr, 'data').then(String);
    expect(await Promise.race([ended, spoke])).toBe('ended');
  });
});

describe('a failed download by Electron’s own installer', () => {
  /** A local server that is the download site, and the proxy too. It refuses everything. */
  async function prepare() {
    const folder = temporaryFolder();
    for (const name of ['install.js', 'package.json', 'checksums.json']) {
      cpSync(join(ROOT, 'node_modules/electron', name), join(folder, name));
    }
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const server = createServer((_request, response) => response.writeHead(404).end());
    server.on('connect', (_request, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    for (const name of Object.keys(process.env)) {
      if (/proxy/i.test(name)) vi.stubEnv(name, undefined);
    }
    vi.stubEnv('npm_config_electron_mirror', `https://${host}/`);
    vi.stubEnv('electron_config_cache', folder);
    return { server, host, fetch: () => fetchRuntime(folder, 100_000) };
  }

  test('names the network’s own error, and says what to do', async () => {
    const { server, fetch } = await prepare();
    server.close();
    expect(await fetch()).toMatchObject(refusal(/fetched \(connect ECONNREFUSED.*\n.*HTTPS_PROXY/));
  });

  test.each(['HTTPS_PROXY', 'npm_config_proxy'])('went through the proxy in %s', async (name) => {
    const { host, fetch } = await prepare();
    vi.stubEnv(name, `http://${host}`);
    expect(await fetch()).toMatchObject(refusal(/through your proxy \(Proxy response \(403\)/));
  });
});
