import type { ExportRequest, FileRef, Host, OpenedFile, SaveRequest } from '#shared/host';
import { extensionOf, fileNameFor, tooLarge, withExtension } from '#shared/hostRules';
import { LIMITS } from '#shared/util/limits';
import { type Result, ok } from '#shared/util/result';
import { browserAutosave } from './browserAutosave';
import { browserPlayers } from './browserPlayers';
import {
  handleFor,
  keepCopy,
  nameOfHandle,
  newHandle,
  openRecent,
  recentFiles,
} from './browserRecent';
import { download, onFileDropped, pickFile, readLocalFile, takeLaunchFile } from './localFiles';
import { detectCrash, tableOfThisTab } from './tabs';

async function openLocal(file: File): Promise<Result<OpenedFile>> {
  const bytes = await readLocalFile(file);
  if (!bytes.ok) return bytes;
  const handle = await handleFor(file.name, bytes.value);
  return ok({ ...(await keepCopy(handle, bytes.value)), bytes: bytes.value });
}

async function save({ handle, suggestedName, text }: SaveRequest): Promise<Result<FileRef>> {
  const name = handle === null ? fileNameFor(suggestedName) : withExtension(nameOfHandle(handle));
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > LIMITS.fileBytes) return tooLarge(name, bytes.length);
  download(new File([bytes], name, { type: 'application/octet-stream' }));
  return ok(
    await keepCopy(
      handle !== null && nameOfHandle(handle) === name ? handle : newHandle(name),
      bytes,
    ),
  );
}

function exportFile({ suggestedName, bytes }: ExportRequest): Promise<Result<string>> {
  const name = fileNameFor(suggestedName, extensionOf(suggestedName));
  download(new File([bytes.slice()], name, { type: 'application/octet-stream' }));
  return Promise.resolve(ok(name));
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** The host for a plain browser. */
export function browserHost(): Host {
  const table = tableOfThisTab();
  return {
    ...browserAutosave(table),
    ...browserPlayers(table),
    recentFiles,
    openRecent,
    save,
    exportFile,
    async keep(request) {
      const saved = await save({ ...request, handle: null });
      return saved.ok ? ok({ ...saved.value, folder: 'your downloads' }) : saved;
    },
    async start(listener) {
      onFileDropped(async (file) => listener({ type: 'opened', file: await openLocal(file) }));
      const crashed = await detectCrash();
      void takeLaunchFile().then(async (file) => {
        if (file) listener({ type: 'opened', file: file.ok ? await openLocal(file.value) : file });
      });
      return { crashed };
    },
    async open() {
      const file = await pickFile();
      return file ? openLocal(file) : ok(null);
    },
    setStatus({ title, unsaved }) {
      document.title = title;
      if (unsaved.length > 0) window.addEventListener('beforeunload', askBeforeLeaving);
      else window.removeEventListener('beforeunload', askBeforeLeaving);
      return Promise.resolve();
    },
    close() {
      window.close();
      return Promise.resolve();
    },
  };
}
