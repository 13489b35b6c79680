import type { Host } from '#shared/host';
import { browserHost } from './browser';
import { desktopHost } from './desktop';

/** The preload leaves its operations on `window`; a plain browser has none. */
export function connectHost(): Host {
  const bridge = (window as { sandtableHost?: Host }).sandtableHost;
  return bridge ? desktopHost(bridge) : browserHost();
}
