import type { Campaign } from '../rules/schema/campaign';
import campaignFiles from './shippedCampaignFiles';
import { folder } from './shippedFolder';

export const CAMPAIGNS = folder(campaignFiles, []);

export function shippedCampaigns(): Campaign[] {
  return CAMPAIGNS.ids.flatMap((id) => CAMPAIGNS.find(id) ?? []);
}
