import { builder } from '../builder.ts';
import './bundle.ts';
import './canon.ts';
import './job.ts';
import './package-ready.ts';
import './lore-import.ts';
import './lore-search.ts';
import './lore-source.ts';
import './timeline.ts';
import './token.ts';
import './usage.ts';

export const schema = builder.toSchema();
