// The words that army lists use. Each list has its likeliest first, with bars between.

/** What a column can hold: the heading that we write, then others that lists use. */
export const HEADINGS = {
  count: 'Qty|quantity|count|number|number of units|no of units|no|num|amount|copies|units|x|n|#',
  name: 'Unit|name|unit name|troops|troop|regiment|battalion|squad|model|character|formation|units',
  type: 'Type|unit type|troop type|class|kind',
  sp: 'SP|stamina|strength points|hits|hit points|hp|wounds|health|w|strength|str|stam|sta',
  move: 'Move|movement|speed|move rate|mv|mov|spd|m',
  melee:
    'Melee|hand to hand|hth|h2h|h to h|close combat|combat|clash|fight|attacks|attack|assault|cc|mel',
  shooting:
    'Shooting|shooting range pair|shoot|fire|firing|firepower|ranged|ranged attack|missile|missiles|short range|short|fp',
  shootingRange: 'Range|shooting range|weapon range|max range|rng',
  longBeyond: 'Long beyond',
  longShooting: 'Long shooting',
  bombard: 'Bombard|bombard range pair|bombardment|artillery',
  bombardRange: 'Bombard range|artillery range',
  morale: 'Morale|moral|defence|defense|nerve|mor|def',
  save: 'Save|morale save|saving throw|armour save|armor save|saves|sv',
  initiative: 'Initiative|init|ini',
  level: 'Level|technology|tech level|technology level|tech|tl',
  traits: 'Traits|trait|special rules|special|abilities|keywords|rules',
  figure: 'Drawn as|figure',
  command: 'Command|brigade|division|wing|corps|detachment|battlegroup|formation|player',
  squares: 'Squares|square|position',
  facing: 'Facing',
  arrives: 'Arrives|arrives on turn|arrival|turn',
  points: 'Points|pts|cost|points each|total points|total|price',
  notes: 'Notes|note|remarks|comments|comment|description|desc|details|background',
} as const;

export type BuiltInRole = keyof typeof HEADINGS;
type Headings = Partial<Record<BuiltInRole, string>>;

/** In German, French, Spanish, Italian, Portuguese, Dutch, Swedish, Polish, Czech and Russian. */
export const TRANSLATIONS: Headings = {
  count:
    'anzahl|menge|anz|quantité|qté|nombre|nb|cantidad|cant|quantità|qtà|numero|quantidade|qtd|aantal|antal|ilość|liczba|počet|количество|кол-во',
  name: 'einheit|einheiten|truppe|unité|unités|nom|troupe|troupes|unidad|unidades|nombre|tropa|unità|nome|unidade|eenheid|naam|enhet|namn|jednostka|oddział|nazwa|jednotka|název|отряд|подразделение|юнит|название|имя',
  type: 'typ|truppentyp|tipo|soort|rodzaj|тип',
  sp: 'stärkepunkte|lebenspunkte|trefferpunkte|ausdauer|stärke|points de vie|pv|points de force|effectif|force|heridas|puntos de fuerza|fuerza|ferite|punti ferita|forza|ferimentos|força|levens|sterkte|styrka|żywotność|punkty siły|siła|životy|síla|раны|здоровье|сила',
  move: 'bewegung|bew|geschwindigkeit|mouvement|mvt|déplacement|vitesse|movimiento|velocidad|movimento|velocità|beweging|snelheid|förflyttning|rörelse|ruch|szybkość|pohyb|движение|ход|скорость',
  melee:
    'nahkampf|kampf|angriff|corps à corps|cac|attaque|cuerpo a cuerpo|combate|ataque|mischia|corpo a corpo|combattimento|attacco|gevecht|aanval|närstrid|walka wręcz|wręcz|walka|atak|boj|útok|ближний бой|рукопашная|атака',
  shooting:
    'fernkampf|schießen|beschuss|feuer|tir|feu|disparo|fuego|tiro|fuoco|schieten|vuur|skytte|strzelanie|ostrzał|ogień|střelba|стрельба|огонь',
  shootingRange: 'reichweite|portée|alcance|gittata|bereik|räckvidd|zasięg|dostřel|дальность',
  morale:
    'moraal|moreel|morálka|мораль|боевой дух|verteidigung|defensa|difesa|defesa|verdediging|försvar|obrona|obrana|защита',
  save: 'rüstungswurf|schutzwurf|sauvegarde|svg|salvación|tiro salvezza|спасбросок',
  initiative: 'iniciativa|iniziativa|initiatief|initiativ|inicjatywa|инициатива',
  traits:
    'sonderregeln|règles spéciales|reglas especiales|regole speciali|regras especiais|speciale regels|specialregler|zasady specjalne|особые правила',
  command:
    'kommando|flügel|aile|brigada|mando|ala|brigata|divisione|comando|vleugel|brigad|brygada|dywizja|skrzydło|бригада|дивизия',
  points:
    'punkte|kosten|coût|prix|puntos|coste|punti|costo|pontos|custo|punten|poäng|punkty|koszt|cena|очки|стоимость',
  notes:
    'notizen|anmerkungen|bemerkung|beschreibung|remarques|notas|descripción|descrizione|descrição|opmerkingen|beschrijving|beskrivning|uwagi|opis|poznámky|popis|примечания|описание',
};

/** Values of other games that are only near to ours, so the user is told when one is taken. */
export const NEAR_ENOUGH: Headings = {
  sp: 'steps|hull points|hull|structure',
  move: 'adv|advance|ma|pace',
  melee: 'weapon skill|ws|att|atk|off',
  morale: 'leadership|ld|courage|bravery|discipline|dis|resolve|will',
  save: 'armour|armor',
  command: 'regiment|company|platoon|group|force',
};

/**
 * Stat lines, whose letters mean something only together: `W` is wounds in one and toughness in
 * another. A letter with no role is a value that we do not have.
 */
export const STAT_LINES = [
  'm:move ws:melee bs s t w:sp i:initiative a ld:morale',
  'b:move kg:melee bf s w lp:sp i:initiative a mw:morale',
  'm:move cc:melee ct f e pv:sp i:initiative a cd:morale',
  'm:move ha:melee hp f r h:sp i:initiative a l:morale',
  'm:move ac:melee ab f r fe:sp i:initiative a d:morale',
  'sz:move ww:melee us s wt zw:sp i:initiative a cp:morale',
  'sp:move me:melee ra:shooting de att ne:morale',
  'm:move f:melee s d a w:sp c:morale',
];

const anyOf = (words: string): string => `(?<!\\p{L})(?:${words})(?!\\p{L})`;

// These are tried on text with no capitals or accents.

const TOTALS =
  '(?:sub|sous|grand)?-?tota(?:ls?|le|al|lt)|sum|average|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|summ?a|razem|lacznie|celkem|итого|всего';
export const HAS_TOTAL = new RegExp(anyOf(TOTALS), 'u');
export const IS_TOTAL = new RegExp(
  `${anyOf(TOTALS)}(?: (?:points|pts|cost|units|(?:for|of) .*))?\\P{L}*$`,
  'u',
);

export const NAMES_A_COMMAND = new RegExp(
  anyOf(
    `${TRANSLATIONS.command?.normalize('NFD').replace(/\p{M}/gu, '')}|command|brigade|bde|brig|division|div|corps|korps|wing|flank|left|right|cent(?:re|er)|reserves?|(?:van|rear|advance )guard|main body|detachment|column`,
  ),
  'u',
);

/** What the other tables of a rulebook or a spreadsheet are lists of. */
export const NOT_UNITS = new RegExp(
  `^(?:(?:melee|ranged|missile|magic|unit|special) )?(?:weapons?|wargear|equipment|gear|armoury|items?|upgrades?|options?|skills?|abilit(?:y|ies)|traits?|rules?|spells?|powers?|terrain|prices?|costs?|waffen?|ausrustung|fertigkeit(?:en)?|armes?|armas?|armi|bron|оружие)(?: (?:name|list|table|profiles?))?$`,
  'u',
);

export const DITTO = /^(?:["“”„〃]|''|-"-|(?:ditt?o|idem)\.?|do\.)$/i;

export const NAMES_A_ROLL = /^(?:die|dice|roll|(?:die|dice) roll|\d*d(?:\d+|%)|\d+d)$/;

export const WEAPON_VALUE = /^(?:ap|damage|dmg|rof|rate of fire|shots|pen|penetration|rend)$/;
