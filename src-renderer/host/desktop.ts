import type { Host } from '#shared/host';
import { ok } from '#shared/result';
import { onFileDropped, readLocalFile } from './local-files';

/** A dropped file has no place on disk that the main process knows, so saving it asks for one. */
const DROPPED = 'dropped';

export function desktopHost(bridge: Host): Host {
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
    save: (request) =>
      bridge.save({ ...request, handle: request.handle === DROPPED ? null : request.handle }),
  };
}
