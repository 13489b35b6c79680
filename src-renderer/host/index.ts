import type { Host } from '#shared/host';
import { ok } from '#shared/util/result';
import { browserHost } from './browser';
import { onFileDropped, readLocalFile } from './localFiles';

/** The main process never issued this handle, so saving a dropped file asks where. */
const DROPPED = 'dropped';

function desktopHost(bridge: Host): Host {
  return {
    ...bridge,
    start(listener) {
      onFileDropped(async (file) => {
        const bytes = await readLocalFile(file);
        listener({
          type: 'opened',
          file: bytes.ok ? ok({ handle: DROPPED, name: file.name, bytes: bytes.value }) : bytes,
        });
      });
      return bridge.start(listener);
    },
  };
}

/** The preload leaves its operations on `window`; a plain browser has none. */
export function connectHost(): Host {
  const bridge = (window as { sandtableHost?: Host }).sandtableHost;
  return bridge ? desktopHost(bridge) : browserHost();
}
