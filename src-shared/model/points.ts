import { z } from 'zod';

/** The weights of the formula that prices a unit type. */
export const pointsSchema = z.strictObject({});
