import type { Component } from 'svelte';
import type { MechanicKind } from '#shared/combat/mechanics';
import type { EditorProps, EditorSetup } from './setup';

type Editor = Component<EditorProps<MechanicKind>>;
type EditorModule = { default: Editor } & Partial<Record<`${MechanicKind}Setup`, EditorSetup>>;

const MODULES = import.meta.glob<EditorModule>('./editors/*.svelte', { eager: true });

export function editorFor(kind: MechanicKind): EditorSetup & { Editor: Editor } {
  for (const module of Object.values(MODULES)) {
    const setup = module[`${kind}Setup`];
    if (setup) return { ...setup, Editor: module.default };
  }
  throw new Error(`No editor exports ${kind}Setup`);
}
