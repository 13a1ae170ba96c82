import { builder } from '../builder.ts';
import { can, type Permission as Name } from '../permissions.ts';
import { Viewer } from './token.ts';

const VALUES = {
  READ: { value: 'read', description: 'See the world, its drafts and its jobs.' },
  SECRETS: { value: 'secrets', description: 'See unrevealed truths and unreleased weeks.' },
  WRITE: { value: 'write', description: 'Import lore and canon, generate seasons and edit them.' },
  ADVISE: { value: 'advise', description: 'Comment, lock text, and send notes to the writer.' },
  REVIEW: { value: 'review', description: 'Approve and reject.' },
  OPERATE: { value: 'operate', description: 'Run weeks and change what is live.' },
  TEST: { value: 'test', description: 'Load the staging channel.' },
  REPORT: { value: 'report', description: 'Record player events.' },
  ADMINISTER: { value: 'administer', description: 'Manage tokens and supersede canon.' },
} as const satisfies Record<Uppercase<Exclude<Name, 'public'>>, { value: Name; description: string }>;

const Permission = builder.enumType('Permission', {
  description: 'Something that an access role may do.',
  values: VALUES,
});

builder.objectField(Viewer, 'permissions', (t) =>
  t.field({
    type: [Permission],
    description: 'All that their access role allows.',
    resolve: (caller) => Object.values(VALUES).flatMap(({ value }) => (can(caller, value) ? [value] : [])),
  }),
);
