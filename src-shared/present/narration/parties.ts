import type { BattleEvent, PartyEvent } from '../../battle/state/events';
import type { Situation } from '../../battle/state/state';
import { hpLeft, partyHp } from '../../rules/schema/party';
import { counted, listed, listedNames, present } from '../../util/words';
import { type Clause, type Line, sentence, unitName } from './line';

function magic(dice: number): string {
  return counted(dice, 'magic die', 'magic dice');
}

/** A lone monster is its unit, and is not named twice. */
function isWholeUnit(view: Situation, { unit, name }: { unit: string; name: string }): boolean {
  return view.units[unit]?.party?.members.length === 1 || unitName(view, unit) === name;
}

/** Each spell among the events: `a spell from Wizard (2 magic dice)`. */
export function describeSpells(view: Situation, events: readonly BattleEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type !== 'spellCast') return [];
    const caster = isWholeUnit(view, event) ? '' : ` from ${event.name}`;
    return `a spell${caster} (${magic(event.magicDice)})`;
  });
}

/** Who bore one loss: `Goblin 1 and Goblin 2 down, Goblin 3 took 1`. */
export function describeWounds(view: Situation, events: readonly BattleEvent[]): string {
  const wounds = events.filter((event) => event.type === 'wounded');
  const [first, second] = wounds;
  if (!first || (!second && isWholeUnit(view, first))) return '';
  const fallen = wounds.filter(({ down }) => down);
  const hurt = wounds
    .filter(({ down }) => !down)
    .map(({ name, hp }) => (second ? `${name} took ${hp}` : `${name} wounded`));
  return present([fallen.length > 0 && `${listedNames(fallen)} down`, ...hurt]).join(', ');
}

export function tellParty(view: Situation, event: PartyEvent): Clause | Line | null {
  const { unit } = event;
  switch (event.type) {
    // A wound is told with its unit's loss, and a spell with its blow.
    case 'wounded':
    case 'spellCast':
      return null;
    case 'healed': {
      const { hp, magicDice } = event;
      const gains = present([hp > 0 && `${hp} HP`, magicDice > 0 && magic(magicDice)]);
      const text = `regained ${listed(gains)}`;
      if (isWholeUnit(view, event)) return { unit, text };
      const who = `${event.name} (${unitName(view, unit)})`;
      return sentence(view.units[unit]?.side ?? null, who, `${text}.`);
    }
    case 'joined':
      return { unit, text: `gained ${event.member.name}, with ${hpLeft(event.member)} HP` };
    case 'partyBrought':
      return { unit, text: `joined the fight with ${partyHp(event.party)} HP` };
    case 'rescaled':
      return { unit, text: `stood at ${event.sp} of ${event.startSp} under the new rules` };
  }
}
