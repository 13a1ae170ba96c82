import { type Brief, briefSchema } from '../../domain/world/brief.ts';
import { type GameProfile, gameProfileSchema } from '../../domain/world/game-profile.ts';
import { type SeasonSettings, seasonSettingsSchema } from '../../domain/world/season-settings.ts';
import type { Season as SeasonRow, Transaction } from '../../platform/database/database.ts';
import { readStored } from '../../platform/database/stored-json.ts';
import { Failure } from '../../platform/failure.ts';

/** A season's row, with its JSON read. */
export interface Season extends Omit<SeasonRow, 'brief' | 'profile' | 'settings'> {
  readonly brief: Brief;
  readonly profile: GameProfile;
  readonly settings: SeasonSettings;
}

export function seasonOf(row: SeasonRow): Season {
  return {
    ...row,
    brief: readStored(briefSchema, row.brief, 'brief'),
    profile: readStored(gameProfileSchema, row.profile, 'profile'),
    settings: readStored(seasonSettingsSchema, row.settings, 'settings'),
  };
}

export async function loadSeason(db: Transaction, id: string): Promise<Season> {
  const row = await db.season.findUnique({ where: { id } });
  if (!row) throw new Failure('SEASON_NOT_FOUND', `No season has the id ${id}: list the seasons to find it.`);
  return seasonOf(row);
}

export interface LiveSeason extends Season {
  readonly number: number;
  readonly headId: string;
}

export async function findLiveSeason(db: Transaction): Promise<LiveSeason | undefined> {
  const row = await db.season.findFirst({ where: { status: 'LIVE' } });
  return row?.number && row.headId ? { ...seasonOf(row), number: row.number, headId: row.headId } : undefined;
}

export async function loadLiveSeason(db: Transaction): Promise<LiveSeason> {
  const season = await findLiveSeason(db);
  if (season) return season;
  const waiting = await db.approval.count({ where: { status: 'PENDING' } });
  const fix = waiting ? 'approve the waiting draft' : 'generate one, then approve it';
  throw new Failure('NO_LIVE_SEASON', `No season is live: ${fix}.`, {
    remedy: { action: waiting ? 'REVIEW_DRAFT' : 'GENERATE_SEASON' },
  });
}

export async function nextSeasonNumber(db: Transaction): Promise<number> {
  const { _max } = await db.season.aggregate({ _max: { number: true } });
  return (_max.number ?? 0) + 1;
}
