import { nameKey } from '../../rules/formulas/parse';
import type { DieFace, FormulaSource, NamedDie } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { count } from '../../util/lists';
import { getOrCompute, memoize, recentValues } from '../../util/memoize';
import { figure, listed, plainForm } from '../../util/words';

// What steps do to dice whose faces are known. The resolver and the odds both use these.

export interface DieKind {
  /** Tells it from every other kind. */
  key: string;
  /** Numbered from 1, with each face once. */
  isPlain: boolean;
  /** As they are printed, repeats and all. */
  faces: DieFace[];
  /** Each different face, lowest first. */
  distinct: DieFace[];
  /** Of each of `distinct`. */
  chances: number[];
}

/** A symbol counts 0. */
export function pipsOf(face: DieFace): number {
  return typeof face === 'number' ? face : 0;
}

const faceKeys = recentValues<string>(1000);

/** Equal for faces that are the same, however they were typed. A simulation asks for every die. */
export function faceKey(face: DieFace): string {
  return faceKeys(String(face), () => {
    const text = plainForm(String(face));
    return /^[+-]?\d+$/.test(text) ? String(Number(text)) : nameKey(text);
  });
}

export function isSameFace(one: DieFace, other: DieFace): boolean {
  if (typeof one === 'number' && typeof other === 'number') return one === other;
  return faceKey(one) === faceKey(other);
}

function dieWith(faces: DieFace[], isPlain: boolean): DieKind {
  const distinct = [...new Set(faces)].sort((a, b) => pipsOf(a) - pipsOf(b));
  const chances = distinct.map((face) => faces.filter((one) => one === face).length / faces.length);
  return {
    key: isPlain ? `d${faces.length}` : JSON.stringify(faces),
    isPlain,
    faces,
    distinct,
    chances,
  };
}

const plainDice = new Map<number, DieKind>();

export function plainDie(faces: number): DieKind {
  return getOrCompute(plainDice, faces, () =>
    dieWith(
      count(faces).map((at) => at + 1),
      true,
    ),
  );
}

/** A number in quotation marks is a number, and a symbol keeps the spelling that it first had. */
export const namedDie = memoize(({ faces }: NamedDie): DieKind => {
  const tidy = (face: DieFace): DieFace =>
    /^-?\d{1,4}$/.test(faceKey(face))
      ? Number(faceKey(face))
      : (faces.find((one) => isSameFace(one, face)) ?? face);
  return dieWith(faces.map(tidy), false);
});

/** A step's test, with its formulas worked out. */
export interface DieTest {
  atLeast: number | undefined;
  atMost: number | undefined;
  faces: readonly DieFace[] | undefined;
}

export function passes({ atLeast, atMost, faces }: DieTest, face: DieFace): boolean {
  if (faces && !faces.some((one) => isSameFace(one, face))) return false;
  if (typeof face !== 'number') return atLeast === undefined && atMost === undefined;
  return face >= (atLeast ?? face) && face <= (atMost ?? face);
}

/** `4+`, `3 or less`, `foot or blast`. */
export function describeTest({ atLeast, atMost, faces }: DieTest): string {
  const parts = faces ? [listed(faces.map(describeFace), 'or') || 'none'] : [];
  if (atLeast !== undefined)
    parts.push(figure(atLeast) + (atMost === undefined ? '+' : ` to ${figure(atMost)}`));
  else if (atMost !== undefined) parts.push(`${figure(atMost)} or less`);
  return parts.join(', ') || 'all';
}

export function describeFace(face: DieFace): string {
  return typeof face === 'number' ? figure(face) : face;
}

/** How many of a handful are added up, and from which end. */
export interface Keeping {
  end: 'highest' | 'lowest';
  count: number;
}

export function highestFirst(dice: readonly DieFace[]): DieFace[] {
  return dice.toSorted((a, b) => pipsOf(b) - pipsOf(a));
}

export function keptDice(dice: readonly DieFace[], keeping: Keeping | null): readonly DieFace[] {
  if (!keeping) return dice;
  const sorted = highestFirst(dice);
  return (keeping.end === 'highest' ? sorted : sorted.reverse()).slice(
    0,
    Math.max(0, keeping.count),
  );
}

export function totalPips(dice: readonly DieFace[]): number {
  return dice.reduce<number>((total, face) => total + pipsOf(face), 0);
}

/** Equal faces cancel one for one. `cancelled` has each pair once, highest first. */
export function cancelFaces<Face extends DieFace>(
  ours: readonly Face[],
  theirs: readonly Face[],
): { cancelled: Face[]; ours: Face[]; theirs: Face[] } {
  const left = { cancelled: [] as Face[], ours: [...ours], theirs: [] as Face[] };
  for (const face of highestFirst(theirs) as Face[]) {
    const at = left.ours.findIndex((one) => isSameFace(one, face));
    if (at >= 0) left.cancelled.push(...left.ours.splice(at, 1));
    else left.theirs.push(face);
  }
  return left;
}

/** The dice that can go into a group. */
export function groupable(dice: readonly DieFace[]): number[] {
  return dice.map(pipsOf).filter((pips) => pips > 0);
}

/** The die with this id or, failing that, this name. */
export function namedDieFor(
  text: string,
  { dice = [] }: { dice?: readonly NamedDie[] },
): NamedDie | undefined {
  const withKey = (field: 'id' | 'name'): NamedDie | undefined =>
    dice.find((die) => nameKey(die[field]) === nameKey(text));
  return withKey('id') ?? withKey('name');
}

/** The die of a roll, unless a formula works its faces out. `d8` is as good as 8. */
export function fixedDie(
  die: FormulaSource | undefined,
  rules: { die: number; dice?: readonly NamedDie[] },
): DieKind | null {
  const named = typeof die === 'string' && namedDieFor(die, rules);
  if (named) return namedDie(named);
  const faces = Number(/^d?(\d+)$/i.exec(String(die ?? rules.die).trim())?.[1]);
  return faces >= 1 && faces <= LIMITS.dieFaces ? plainDie(faces) : null;
}
