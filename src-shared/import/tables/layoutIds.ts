// Apart from the importer, so that the command line can list these without loading it.

/** How a table may lie on the page. */
export const LAYOUTS = ['down', 'across', 'wrapped', 'side-by-side', 'stacked'] as const;
export type LayoutId = (typeof LAYOUTS)[number];
