import { table } from '../grammar.ts';

/** The writer never knows the secret, so each of these must be true of any secret that fits its slots. */
export const HINTS = {
  vague: table`
    Something is being kept from us all, and it is not a small thing.
    There is a secret behind [all this|this year's troubles], and [nobody has|no one has yet] got to the bottom of it.
    Not everything here is what it seems, and one thing [least of all|is very far from it].
    There is a piece missing from the story that we have all been told.
  `,
  person: table`
    Somebody {home} is [not what they seem|hiding something, and hiding it well].
    Somebody {home} has a secret, and has gone to some trouble to keep it.
    Somebody {home} has been telling [less than the whole story|only half the truth].
  `,
  faction: table`
    Somebody {home} knows [far|a good deal] more about {circle} than they let on.
    Somebody {home} has a secret, and it has [something|a good deal] to do with {circle}.
    Somebody {home} is keeping very quiet about {circle}, and with reason.
  `,
  covert: table`
    Somebody {home} is leading a double life, with one foot in a company that is never named.
    Somebody {home} has a second allegiance, to people who do not show their faces.
    Somebody {home} shows the world one face, and keeps another for a circle that meets in the dark.
  `,
  brief: ['Somebody knows more than they say.', 'We are not being told everything.'],
  /** By the hint's strength. */
  nearness: [
    ['It is only a feeling, so far.', 'Nobody can put a finger on it yet.'],
    ['The signs are beginning to add up.', 'Too many small things point the same way.'],
    ['It cannot stay hidden much longer.', 'A name is expected any day.'],
  ],
  comment: ['{nearness}'],
};
