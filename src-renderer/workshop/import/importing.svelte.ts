import { newMarkers, strangeNames } from '#shared/edit/newMarkers';
import type { TableDraft } from '#shared/edit/rulesetDraft';
import type { Workbook } from '#shared/import/sheets/sheet';
import type { FoundTable } from '#shared/import/tables/cells';
import { findTables } from '#shared/import/tables/find';
import { readTable, type ImportedTable } from '#shared/import/tables/import';
import { SHEET_KINDS, guessReading, isSheetTable, type Reading } from '#shared/import/tables/kinds';
import type { LayoutId } from '#shared/import/tables/layoutIds';
import type { EffectNames } from '#shared/rules/schema/effect';
import type { Marker } from '#shared/rules/schema/ruleset';
import type { Result } from '#shared/util/result';
import { Corrections } from '../../import/corrections.svelte';
import { columnChoices, mended, type Mend } from './preview';

/** Enough of a source to tell it from another, while its later rows are being mended. */
function openingOf(workbook: Workbook | null): string {
  return (
    workbook?.sheets[0]?.rows
      .slice(0, 2)
      .flatMap(({ cells }) => cells)
      .join() ?? ''
  );
}

/** A table being imported. Each stage is a guess, which the user's corrections override. */
export class Importing {
  workbook = $state.raw<Workbook | null>(null);
  /** Which table, where there are several. */
  place = $state(-1);
  /** The unknown words that are to become markers. */
  ticked = $state.raw<string[]>([]);
  /** By block, the layouts that the user has chosen. */
  #layouts = $state.raw<Partial<Record<number, LayoutId>>>({});
  #laidOut = $state('');
  #mends = $state.raw<Mend[]>([]);
  readonly #corrections = new Corrections<Partial<Reading>>();

  readonly search: Result<FoundTable[]> | null;
  readonly candidates: FoundTable[];
  readonly chosen: FoundTable | undefined;
  /** The chosen table with the user's mends. */
  readonly found: FoundTable | undefined;
  readonly reading: Reading | undefined;
  readonly strange: string[];
  readonly added: Marker[];
  readonly names: EffectNames;
  readonly read: Result<ImportedTable> | undefined;

  constructor(known: EffectNames) {
    this.search = $derived(
      this.workbook && findTables(this.workbook, (block) => this.#layoutsInForce[block]),
    );
    this.candidates = $derived(this.search?.ok ? this.search.value : []);
    this.chosen = $derived(this.candidates[this.candidates.length === 1 ? 0 : this.place]);
    this.found = $derived(this.chosen && this.#mends.reduce(mended, this.chosen));
    this.reading = $derived.by(() => {
      const own = this.#corrected;
      return this.chosen && { ...guessReading(this.chosen, known, own?.mechanic), ...own };
    });
    this.strange = $derived.by(() => {
      const { found, reading } = this;
      if (!found || !reading) return [];
      return strangeNames(SHEET_KINDS[reading.mechanic].effectCells(found, reading), known);
    });
    const wanted = $derived(this.strange.filter((name) => this.ticked.includes(name)));
    this.added = $derived(newMarkers(wanted, known.markers));
    this.names = $derived({ ...known, markers: [...known.markers, ...this.added] });
    this.read = $derived(
      this.found && this.reading && readTable(this.found, this.reading, this.names),
    );
  }

  /** A choice is an answer about one source, and must not silence the question for another. */
  get #layoutsInForce(): Partial<Record<number, LayoutId>> {
    return this.#laidOut === openingOf(this.workbook) ? this.#layouts : {};
  }

  get #headings(): string[] {
    const columns = this.chosen ? columnChoices(this.chosen) : [];
    return columns.map(({ label }) => label);
  }

  get #corrected(): Partial<Reading> | undefined {
    return this.#corrections.for(this.#headings);
  }

  /** Turns to another table, and drops the corrections made to the last. */
  choose(place: number): void {
    this.place = place;
    this.#mends = [];
    this.#corrections.set([], {});
  }

  /** Reads the chosen table's block another way, which may make several tables of it. */
  layOut(layout: LayoutId): void {
    const block = this.chosen?.block ?? 0;
    this.#layouts = { ...this.#layoutsInForce, [block]: layout };
    this.#laidOut = openingOf(this.workbook);
    this.choose(this.candidates.findIndex((table) => table.block === block));
  }

  /** Another kind of table starts from a fresh guess. */
  correct(correction: Partial<Reading>): void {
    const kept = correction.mechanic ? {} : this.#corrected;
    this.#corrections.set(this.#headings, { ...kept, ...correction });
  }

  mend(mend: Mend): void {
    this.#mends = [...this.#mends, mend];
  }

  /** The table in place of an old one, which keeps its id, its name and all that the cells leave unsaid. */
  replacing(old: TableDraft): TableDraft | null {
    if (!this.read?.ok) return null;
    const { table } = this.read.value;
    const kept = { id: old.id, name: old.name, notes: table.notes || old.notes };
    if (!isSheetTable(old) || old.mechanic !== table.mechanic) return { ...table, ...kept };
    const cumulative =
      (this.#corrected?.cumulative ?? this.found?.settings.cumulative) !== undefined;
    return { ...SHEET_KINDS[table.mechanic].inherit(table, old, { cumulative }), ...kept };
  }
}
