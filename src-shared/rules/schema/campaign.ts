import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { id, name, notes, side, whole } from './fields';
import { rulesetSchema } from './ruleset';
import { scenarioSchema, specialRulesSchema } from './scenario';
import { counterValue } from './values';

export const MOST_BATTLES = 50;

/** The lists that a campaign adds to its ruleset, as a scenario's own rules do. */
export const CAMPAIGN_LISTS = ['procedures', 'tables', 'counters', 'markers', 'modifiers'] as const;

/** A scenario that is played by the campaign's rules, and the roads that lead on from it. */
export const campaignBattleSchema = scenarioSchema.omit({ ruleset: true }).extend({
  /** The id of a battle or an ending, for each side's win and for a draw. */
  next: z.strictObject({ won: z.tuple([id, id]), drawn: id }),
  /** The carried units that take no part. */
  absent: z.array(id).default([]),
});
export type CampaignBattle = z.infer<typeof campaignBattleSchema>;

export const endingSchema = z.strictObject({ id, name, winner: side.nullable(), text: notes });
export type Ending = z.infer<typeof endingSchema>;

/** In each battle it is the unit that has its id. */
export const carriedSchema = z.strictObject({ id, name, side, type: id });
export type Carried = z.infer<typeof carriedSchema>;

const campaignSide = z.strictObject({ name });

export const campaignSchema = z.strictObject({
  id,
  name,
  summary: notes,
  notes,
  sides: z.tuple([campaignSide, campaignSide]),
  units: z.array(carriedSchema).max(LIMITS.units),
  /** The procedure or table that each carried unit rolls on between battles. */
  recovery: id.nullable().default(null),
  /** The SP with which a destroyed unit re-forms. With 0 it is gone for good. */
  cadre: whole(0, 99_999).default(0),
  ...specialRulesSchema.omit({ moments: true, decks: true, victory: true }).shape,
  /** The first is fought first. */
  battles: z.array(campaignBattleSchema).min(1).max(MOST_BATTLES),
  endings: z.array(endingSchema).min(1).max(MOST_BATTLES),
  ruleset: rulesetSchema,
});
export type Campaign = z.infer<typeof campaignSchema>;

const strength = whole(0, 99_999);

/** All that is carried from one battle to the next. */
const fortunesSchema = z.strictObject({
  units: z.record(id, z.strictObject({ sp: strength, markers: z.array(id) })),
  /** By `counterKey`. */
  counters: z.record(z.string(), counterValue),
});
export type Fortunes = z.infer<typeof fortunesSchema>;

const lossSchema = z.strictObject({ lost: z.int().min(0), of: z.int().min(0) });

/** A battle that has been fought, as the campaign remembers it. */
const foughtSchema = z.strictObject({
  battle: id,
  winner: side.nullable(),
  /** 0 if a side had nobody left to fight it. */
  turns: whole(0, 999),
  outcome: z.string(),
  losses: z.tuple([lossSchema, lossSchema]),
  turningPoints: z.array(z.strictObject({ turn: z.int(), title: z.string(), text: z.string() })),
  /** The SP that each carried unit on the field cost the enemy. */
  inflicted: z.record(id, z.int().min(0)),
  before: fortunesSchema,
  after: fortunesSchema,
});
export type Fought = z.infer<typeof foughtSchema>;

/** What a battle, or the camp between two, knows of the campaign that it is part of. */
export const progressSchema = z.strictObject({
  stage: z.enum(['camp', 'battle']),
  fought: z.array(foughtSchema).max(MOST_BATTLES),
  /** As this stage began. */
  fortunes: fortunesSchema,
  plan: campaignSchema,
});
export type Progress = z.infer<typeof progressSchema>;
