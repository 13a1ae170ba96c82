import { builder } from '../builder.ts';
import './job.ts';
import './token.ts';

export const schema = builder.toSchema();
