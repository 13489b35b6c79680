import { produce } from 'immer';
import { faceKey, isSameFace, namedDieFor } from '../combat/procedure/faces';
import type { DieFace } from '../rules/schema/values';
import type { Path } from '../rules/validate/findings';
import { byId, groupedBy } from '../util/lists';
import { fail, ok, type Result } from '../util/result';
import { quoted } from '../util/words';
import { firstFree } from './items';
import { setAt } from './paths';
import type { RulesetDraft } from './rulesetDraft';
import { rollNamed } from './steps';
import { typedNumber } from './typed';

// A named die as an author edits it: each different face, and how many times the die has it.

export function faceCounts(faces: readonly DieFace[]): { face: DieFace; times: number }[] {
  return [...groupedBy(faces, faceKey).values()].map((same) => ({
    face: same[0],
    times: same.length,
  }));
}

/** A face that the die lacks: the next number or, among symbols, another symbol. */
export function freeFace(faces: readonly DieFace[]): DieFace {
  const numbers = faces.filter((face) => typeof face === 'number');
  if (numbers.length === faces.length) return Math.max(0, ...numbers) + 1;
  return firstFree(
    (suffix) => `Symbol ${suffix}`.trim(),
    (name) => faces.some((face) => isSameFace(face, name)),
  );
}

/** The other faces stay where they are. */
export function withFaceTimes(faces: readonly DieFace[], face: DieFace, times: number): DieFace[] {
  const others = faces.filter((one) => !isSameFace(one, face));
  const first = faces.findIndex((one) => isSameFace(one, face));
  return others.toSpliced(first, 0, ...new Array<DieFace>(times).fill(face));
}

/** Wherever a step looks for this face on this die. */
export function testsOfFace(draft: RulesetDraft, die: string, face: DieFace): Path[] {
  return draft.procedures.flatMap(({ steps }, index) =>
    steps.flatMap((step, at) => {
      if (!('faces' in step)) return [];
      const rolled = rollNamed(steps, step.dice)?.die;
      if (typeof rolled !== 'string' || namedDieFor(rolled, draft)?.id !== die) return [];
      return (step.faces ?? []).flatMap((one, place) =>
        isSameFace(one, face) ? [['procedures', index, 'steps', at, 'faces', place]] : [],
      );
    }),
  );
}

/** Changes the draft in place. The steps that looked for the face no longer do. */
export function deleteFace(draft: RulesetDraft, die: string, face: DieFace): void {
  for (const path of testsOfFace(draft, die, face).reverse()) setAt(draft, path, undefined);
  const own = byId(draft.dice, die);
  own.faces = withFaceTimes(own.faces, face, 0);
}

/** The rules with the face at `place`, and all like it, retyped in the steps that look for it too. */
export function renameFace(
  draft: RulesetDraft,
  die: string,
  place: number,
  text: string,
): Result<RulesetDraft> {
  const { faces } = byId(draft.dice, die);
  const [face = '', next] = [faces[place], typedNumber(text)];
  if (text.trim() === '') return fail('bad-name', 'A face needs a number or a name.');
  if (!isSameFace(face, next) && faces.some((one) => isSameFace(one, next))) {
    return fail('bad-name', `The die already has the face ${quoted(text)}.`);
  }
  return ok(
    produce(draft, (rules) => {
      for (const path of testsOfFace(draft, die, face)) setAt(rules, path, next);
      byId(rules.dice, die).faces = faces.map((one) => (isSameFace(one, face) ? next : one));
    }),
  );
}
