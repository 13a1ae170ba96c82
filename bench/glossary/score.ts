import { z } from 'zod';
import { lorePlaces } from '../../src/domain/story/geography.ts';
import { type Glossary, type GlossaryEntry, isUsableAs } from '../../src/domain/world/glossary.ts';
import { keyOf } from '../../src/features/lore/names.ts';

/** Each is a name, or all the names of one individual or place. */
const names = z
  .array(z.union([z.string(), z.array(z.string()).min(1)]).transform((forms) => [forms].flat()))
  .default([]);

export const labelsSchema = z.strictObject({
  heldOut: z.boolean(),
  /** The individuals who have a file or a chapter of their own. Gods are not among them. */
  withNote: z.strictObject({ living: names, dead: names }),
  /** The other living individuals whom the lore names. */
  mentioned: names,
  /** Places that one can stand in. */
  sites: names,
});

/** As many as a season of the default size takes, twice over. */
const LOCATIONS = 12;

function tally<T>(all: readonly T[], isRight: (one: T) => boolean, nameOf: (one: T) => string | undefined) {
  const missed = all.filter((one) => !isRight(one)).map(nameOf);
  return { right: all.length - missed.length, of: all.length, missed };
}

/** Whatever the labels lack counts against the glossary. */
export function score(glossary: Glossary, { withNote, mentioned, sites }: z.infer<typeof labelsSchema>) {
  const isEntry = (forms: readonly string[], { name }: GlossaryEntry): boolean =>
    forms.some((form) => keyOf(form) === keyOf(name));
  const castable = glossary.filter((entry) => isUsableAs('person', entry));
  const individuals = glossary.filter(({ kind, doubt }) => kind === 'person' && doubt !== 'kind');
  const living = [...withNote.living, ...mentioned];
  const locations = lorePlaces({ nearest: glossary, focus: [] }, castable).slice(0, LOCATIONS);
  // One person cast under two names is one mistake.
  const isLiving = (entry: GlossaryEntry): boolean =>
    living.some((forms) => castable.find((one) => isEntry(forms, one)) === entry);
  const among = (entries: Glossary) => (forms: readonly string[]) => entries.some((entry) => isEntry(forms, entry));
  return {
    castAreLivingIndividuals: tally(castable, isLiving, ({ name }) => name),
    individualsFound: tally([...withNote.living, ...withNote.dead], among(individuals), ([name]) => name),
    livingCanBeCast: tally(withNote.living, among(castable), ([name]) => name),
    locationsAreSites: tally(
      locations,
      (entry) => sites.some((forms) => isEntry(forms, entry)),
      ({ name }) => name,
    ),
  };
}
