import { unzipSync } from 'fflate';
import { fail, ok, type Result } from '../../util/result';
import { IMPORT_LIMITS, tooBig } from './sheet';

export interface Archive {
  /** Everything in it, whether unpacked or not. */
  names: string[];
  files: Partial<Record<string, Uint8Array>>;
}

export function isArchive(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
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
    if (names.length > archiveFiles) {
      return fail('limit', 'It holds more than 10,000 files, which is the limit for an import.');
    }
    if (unpacked > unpackedBytes) return tooBig('Unpacked, it is', unpacked, unpackedBytes);
    return ok({ names, files: unzipSync(bytes, { filter: ({ name }) => wanted(name) }) });
  } catch {
    return fail('damaged', 'The file is damaged or cut short. Save or download it again.');
  }
}
