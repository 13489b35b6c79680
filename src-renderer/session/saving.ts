import { type Document, makeDocument } from '#shared/files/document';
import type { FileRef, Host } from '#shared/host';
import type { Messages } from '../ui/messages.svelte';
import type { Workpiece } from './workpiece';

/** What every part of the session needs from its surroundings. */
export interface Services {
  host: Host;
  messages: Messages;
}

export function fileNameFor(title: string): string {
  return `${title.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, ' ').trim() || 'Untitled'}.sandtable`;
}

/** `null` when the user cancelled, or has been told why it failed. */
export async function saveDocument(
  { host, messages }: Services,
  document: Document,
  where: { handle: string | null; suggestedName: string },
): Promise<FileRef | null> {
  const text = makeDocument(document);
  const saved = text.ok ? await host.save({ ...where, text: text.value }) : text;
  if (!saved.ok) {
    const comfort = 'Your work is still open. Use Save as to try another place.';
    messages.report(`Could not save ${where.suggestedName}`, saved.problems, comfort);
    return null;
  }
  if (saved.value) messages.say(`Saved ${saved.value.name}`);
  return saved.value;
}

/** Whether a piece of work may be replaced. Asks if that would lose anything. */
export async function mayReplace({ messages }: Services, work: Workpiece | null): Promise<boolean> {
  if (!work?.unsaved) return true;
  const answer = await messages.ask({
    title: `Save ${work.name} first?`,
    text: 'It has changes that are not in a file.',
    answers: ['Cancel', 'Discard', 'Save'],
  });
  return answer === 'Save' ? work.save() : answer === 'Discard';
}
