import { EXTENSION, tooLarge } from '#shared/hostRules';
import { LIMITS } from '#shared/util/limits';
import { type Result, fail, ok } from '#shared/util/result';

/** Some browsers read the blob well after the click that starts a download. */
const DOWNLOAD_MILLISECONDS = 60_000;

export async function readLocalFile(file: File): Promise<Result<Uint8Array>> {
  if (file.size > LIMITS.fileBytes) return tooLarge(file.name, file.size);
  try {
    return ok(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return fail('unreadable', `“${file.name}” could not be read. It may be a folder, or moved.`);
  }
}

export function pickFile(): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: `${EXTENSION},.bak`,
    hidden: true,
  });
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    input.click();
  });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** A drop that a screen has already taken, such as a table in an editor, is left to it. */
export function onFileDropped(open: (file: File) => Promise<void>): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void open(file);
  });
}

/** The file named on the command line, if any. It is fetched once: a reload does not reopen it. */
export async function takeLaunchFile(): Promise<Result<File> | null> {
  const query = new URLSearchParams(location.search);
  const token = query.get('open');
  const name = query.get('name');
  if (token === null || name === null) return null;
  history.replaceState(null, '', location.pathname);
  try {
    const response = await fetch(`/opened/${encodeURIComponent(token)}`);
    if (response.ok) return ok(new File([await response.arrayBuffer()], name));
  } catch {
    // A stopped server and a moved file have the same remedy.
  }
  return fail('missing', `“${name}” is no longer on offer at this address. Choose it with Open.`);
}
