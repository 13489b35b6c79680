import { readFile } from 'node:fs/promises';
import { extname, join, resolve, sep } from 'node:path';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

export interface HttpReply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array | string;
}

export function reply(status: number, body: HttpReply['body'], type?: string): HttpReply {
  const headers = {
    'content-type': type ?? 'text/plain; charset=utf-8',
    'content-security-policy': POLICY,
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
    'cache-control': 'no-cache',
  };
  return { status, headers, body };
}

/** Answers for both hosts with a file of the built renderer, and never with one outside it. */
export async function readAsset(folder: string, urlPath: string): Promise<HttpReply> {
  const root = resolve(folder);
  try {
    const path = join(root, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
    if (!path.startsWith(root + sep)) return reply(404, 'Not found');
    return reply(200, await readFile(path), TYPES[extname(path)] ?? 'application/octet-stream');
  } catch {
    return reply(404, 'Not found');
  }
}
