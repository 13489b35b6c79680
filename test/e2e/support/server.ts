import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { CLI } from '../../../scripts/paths.js';

export interface RunningServer {
  address: string;
  stderr: () => string;
  stop: () => void;
}

/** Runs the built command line until it prints an address. */
export async function runServer(words: string[], env = {}): Promise<RunningServer> {
  const child = spawn(process.execPath, [CLI, ...words], { env: { ...process.env, ...env } });
  let stderr = '';
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, stderr: () => stderr, stop: () => child.kill() };
  }
  throw new Error(`The server did not start. Has the app been built?\n${stderr}`);
}
