import { type Document, makeDocument } from '#shared/files/document';
import type { ExportRequest, FileRef, Host } from '#shared/host';
import type { Result } from '#shared/util/result';
import type { Messages } from '../ui/messages.svelte';
import type { OpenDocument } from './openDocument';

/** What every part of the session needs from its surroundings. */
export interface Services {
  host: Host;
  messages: Messages;
}

export function suggestedFileName(title: string): string {
  return `${title.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, ' ').trim() || 'Untitled'}.sandtable`;
}

/** Leaves room in a file's name for the time. */
const LONGEST_TITLE = 38;

/**
 * `River crossing 2026-03-14 15.09.26.sandtable`. The time tells a battle from its scenario and
 * from other battles of it, and sorts a day's games in the order played.
 */
export function battleFileName(title: string): string {
  const when = new Date().toLocaleString('sv-SE').replaceAll(':', '.');
  return suggestedFileName(`${Array.from(title).slice(0, LONGEST_TITLE).join('')} ${when}`);
}

interface Destination {
  handle: string | null;
  suggestedName: string;
}

/** `null` when the user cancelled, or has been told why it failed. */
export async function saveText(
  { host, messages }: Services,
  text: Result<string>,
  where: Destination,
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

export function saveDocument(
  services: Services,
  document: Document,
  where: Destination,
): Promise<FileRef | null> {
  return saveText(services, makeDocument(document), where);
}

/** Writes a file for another program, and tells the user how it went. */
export async function exportFile(
  { host, messages }: Services,
  request: ExportRequest,
): Promise<void> {
  const written = await host.exportFile(request);
  if (!written.ok) messages.report(`Could not export ${request.suggestedName}`, written.problems);
  else if (written.value !== null) messages.say(`Exported ${written.value}`);
}

/** Whether a piece of work may be replaced. Asks if that would lose anything. */
export async function mayReplace(
  { messages }: Services,
  work: OpenDocument | null,
): Promise<boolean> {
  if (!work?.unsaved) return true;
  const answer = await messages.ask({
    title: `Save ${work.name} first?`,
    text: 'It has changes that are not in a file.',
    answers: ['Cancel', 'Discard', 'Save'],
  });
  return answer === 'Save' ? work.save() : answer === 'Discard';
}
