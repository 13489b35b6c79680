import { unzipSync } from 'fflate';
import { fail, ok, type Result } from '../../util/result';
import { IMPORT_LIMITS, pastLimit, tooBig } from './sheet';

export interface Archive {
  /** Everything in it, whether unpacked or not. */
  names: string[];
  files: Partial<Record<string, Uint8Array>>;
}

/**
 * Unpacks the files that are `wanted`. The limits are held against the archive's index before any
 * is unpacked, and a file that is longer than the index says is cut short there.
 */
export function unzip(bytes: Uint8Array, wanted: (name: string) => boolean): Result<Archive> {
  const { archiveFiles, unpackedBytes } = IMPORT_LIMITS;
  const names: string[] = [];
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        names.push(name);
        unpacked += Math.max(size, originalSize);
        return false;
      },
    });
    if (names.length > archiveFiles) return fail('limit', pastLimit('archiveFiles'));
    if (unpacked > unpackedBytes) return tooBig('Unpacked, it is', unpacked, unpackedBytes);
    return ok({ names, files: unzipSync(bytes, { filter: ({ name }) => wanted(name) }) });
  } catch {
    return fail('damaged', 'The file is damaged or cut short. Save or download it again.');
  }
}
