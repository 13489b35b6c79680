interface Command {
  id: string;
  name: string;
}

function initialOf({ name }: Command): string {
  return /[\p{L}\p{N}]/u.exec(name.toUpperCase())?.[0] ?? '';
}

/** A command's initial or, if initials would not tell a side's commands apart, its number. */
export function commandMark(commands: readonly Command[], id: string | null): string | undefined {
  const index = commands.findIndex((command) => command.id === id);
  if (index < 0) return undefined;
  const initials = commands.map(initialOf);
  const distinct = !initials.includes('') && new Set(initials).size === initials.length;
  return distinct ? initials[index] : String(index + 1);
}
