import type { Method } from '#shared/combat/mechanics';
import { parseDocument } from '#shared/files/document';
import { KINDS_WITH_RULES } from '#shared/files/kinds';
import {
  DEFAULT_OPTIONS,
  KIND_FACTS,
  PRINT_KINDS,
  hasDecks,
  rulesPlayed,
  type PrintJob,
  type PrintKind,
  type PrintOptions,
} from '#shared/print/job';
import { partOf } from '#shared/print/part';
import { memoize } from '#shared/util/memoize';
import { assertDefined, ok, type Result } from '#shared/util/result';
import { chooseFile, warnAbout } from '../session/files';
import { Preference } from '../ui/preference.svelte';
import { sourcesIn, type PrintSession, type Source } from './sources';

/** The choices on the Print screen, and the job that they add up to. */
export class PrintDesk {
  readonly paper = new Preference(
    'paper',
    /-(US|CA|MX)$/.test(navigator.language) ? ['letter', 'a4'] : ['a4', 'letter'],
  );
  options = $state.raw<Omit<PrintOptions, 'paper'>>(DEFAULT_OPTIONS);
  #part = $state('');

  constructor(readonly session: PrintSession) {}

  get sources(): Source[] {
    return sourcesIn(this.session);
  }

  get source(): Source {
    const { sources } = this;
    const wanted = sources.find(({ key }) => key === this.session.printing.source);
    return assertDefined(wanted ?? sources[0], 'something to print');
  }

  choose(key: string): void {
    this.session.printing.source = key;
    this.part = '';
  }

  /** The id of the one table or procedure to print, or empty for the whole sheet. */
  get part(): string {
    return this.parts.some(({ id }) => id === this.#part) ? this.#part : '';
  }

  set part(id: string) {
    this.#part = id;
  }

  /** Those that are offered. Most rules have no decks, and so no choice for them. A campaign has only its report. */
  get kinds(): PrintKind[] {
    const subject = this.source.read();
    if (subject.ok && subject.value.kind === 'campaign') return ['campaign'];
    return PRINT_KINDS.filter(
      (kind) =>
        kind !== 'campaign' && (kind !== 'decks' || (subject.ok && hasDecks(subject.value))),
    );
  }

  allows(kind: PrintKind): boolean {
    const subject = this.source.read();
    return !subject.ok || KIND_FACTS[kind].from.includes(subject.value.kind);
  }

  get kind(): PrintKind {
    const { kind } = this.session.printing;
    const { kinds } = this;
    return kinds.includes(kind) && this.allows(kind) ? kind : (kinds[0] ?? 'reference');
  }

  set kind(kind: PrintKind) {
    this.session.printing.kind = kind;
  }

  /** Those that could be printed alone. */
  get parts(): Method[] {
    const subject = this.source.read();
    if (!subject.ok || subject.value.kind === 'table' || subject.value.kind === 'procedure')
      return [];
    const { procedures, tables } = rulesPlayed(subject.value);
    return [...procedures, ...tables];
  }

  get job(): Result<PrintJob> {
    const read = this.source.read();
    if (!read.ok) return read;
    const { kind } = this;
    const options = { ...this.options, paper: this.paper.value };
    const part = kind === 'reference' && this.parts.find(({ id }) => id === this.part);
    if (!part || read.value.kind === 'table') return ok({ kind, subject: read.value, options });
    return ok({ kind, subject: partOf(rulesPlayed(read.value), part), options });
  }

  set(change: Partial<PrintOptions>): void {
    this.options = { ...this.options, ...change };
  }

  /** Prints from a file without opening it for play or editing. */
  async chooseFile(): Promise<void> {
    const { session } = this;
    const file = await chooseFile(session, 'open', (bytes) =>
      parseDocument(bytes, KINDS_WITH_RULES),
    );
    if (!file) return;
    warnAbout(session.messages, file.name, file.warnings);
    this.part = '';
    session.printing.show(file.document);
  }
}

/** One for each window, so that the choices outlast a visit to another screen. */
export const deskOf = memoize((session: PrintSession) => new PrintDesk(session));
