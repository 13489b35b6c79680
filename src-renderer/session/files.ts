// Choosing, saving and exporting files through the host, and telling the user how it went.
import type { ExportRequest, FileRef, Host, SaveRequest } from '#shared/host';
import type { Problem, Result } from '#shared/util/result';
import type { Messages } from '../ui/messages.svelte';

/** What every part of the session needs from its surroundings. */
export interface Services {
  host: Host;
  messages: Messages;
}

/**
 * Asks for a file, and reads it. `null` when the user cancelled, or has been told that Sandtable
 * could not `verb` it.
 */
export async function chooseFile<T extends object>(
  { host, messages }: Services,
  verb: string,
  parse: (bytes: Uint8Array) => Result<T>,
): Promise<(T & FileRef) | null> {
  const opened = await host.open();
  if (!opened.ok) messages.report('Could not open the file', opened.problems);
  if (!opened.ok || !opened.value) return null;
  const { handle, name, bytes } = opened.value;
  const parsed = parse(bytes);
  if (parsed.ok) return { ...parsed.value, handle, name };
  messages.report(`Could not ${verb} ${name}`, parsed.problems);
  return null;
}

export function warnAbout(messages: Messages, name: string, warnings: readonly Problem[]): void {
  if (warnings.length > 0) messages.report(`About ${name}`, warnings);
}

/** `null` when the user cancelled, or has been told why it failed. */
export async function saveText(
  { host, messages }: Services,
  text: Result<string>,
  where: Omit<SaveRequest, 'text'>,
): Promise<FileRef | null> {
  const saved = text.ok ? await host.save({ ...where, text: text.value }) : text;
  if (!saved.ok) {
    const comfort = 'Your work is still open. Use Save as to try another place.';
    messages.report(`Could not save ${where.suggestedName}`, saved.problems, comfort);
    return null;
  }
  if (saved.value?.wasMissing) {
    const text = 'It was no longer in its folder, so it has been written there again, in full.';
    messages.report(`Saved ${saved.value.name} afresh`, [], text);
  } else if (saved.value) messages.say(`Saved ${saved.value.name}`);
  return saved.value;
}

/** Writes a file for another program. */
export async function exportFile(
  { host, messages }: Services,
  request: ExportRequest,
): Promise<void> {
  const written = await host.exportFile(request);
  if (!written.ok) messages.report(`Could not export ${request.suggestedName}`, written.problems);
  else if (written.value !== null) messages.say(`Exported ${written.value}`);
}
