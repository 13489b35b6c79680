// What the user may say of a list. The command line loads this before it knows its command.

export const LENGTHS = ['squares', 'inches', 'cm'] as const;
export const HEADING_FATES = ['commands', 'units', 'nothing'] as const;
export const EMPTY_COMMANDS = ['above', 'none'] as const;
