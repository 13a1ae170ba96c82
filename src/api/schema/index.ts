import { builder } from '../builder.ts';
import './canon.ts';
import './job.ts';
import './package-ready.ts';
import './timeline.ts';
import './token.ts';
import './usage.ts';

export const schema = builder.toSchema();
