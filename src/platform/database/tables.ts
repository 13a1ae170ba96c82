import { Prisma } from './database.ts';

/** The models that `@@map` gives a table of another name. */
const MAPPED: Partial<Record<Prisma.ModelName, string>> = { Installation: 'World' };

/** The tables that a backup holds. */
export const TABLES: string[] = Object.values(Prisma.ModelName).map((name) => MAPPED[name] ?? name);
