import type { Statement } from '../../../domain/world/glossary.ts';
import type { StoredPassage } from '../document.ts';
import { nounPhraseAt } from './definition.ts';
import { statementsIn, titleIn } from './describe.ts';
import { type Finding, finderOf, mention } from './finding.ts';
import { DIED, KILLING } from './life.ts';

const DIES = new RegExp(String.raw`^(?:,? (?:who )?${DIED}|['’]s (?:death|murder)\b| ?\((?:deceased|dead|†))`, 'u');
const IS_KILLED = new RegExp(String.raw`${KILLING} (?:\p{Lu}\p{Ll}+ )?$`, 'u');
/** "Oda, the miller, …" and "Oda is a miller", or at the head of a line, "Oda — miller of Ash". */
const APPOSED = /^(?:,| is) ((?:an?|the) \p{Ll}.+)/u;
const LISTED = /^(?: [—–-] |: | \()(.+)/;
const TITLED = /((?:\p{Lu}\p{Ll}+ ){1,2})$/u;
const LABELLED = /^(?:- )?([\p{L} ]{3,40}): $/u;

function statementsAround(before: string, after: string, passageId: string): Statement[] {
  const said =
    APPOSED.exec(after)?.[1] ?? (/^(?:- )?(?:\p{Lu}\p{Ll}+ )?$/u.test(before) ? LISTED.exec(after)?.[1] : undefined);
  const phrase = said && nounPhraseAt(said);
  const title =
    LABELLED.exec(before)?.[1] ??
    TITLED.exec(before)?.[1]
      ?.replace(/^(?:The|And|But|When|After) /, '')
      .trim();
  return [...(phrase ? statementsIn(phrase, passageId) : []), ...(title ? titleIn(title, passageId) : [])];
}

/** What the rest of the lore says of a person in passing: a title, a trade, a death. */
export function hearsayOf(passages: readonly StoredPassage[], findings: readonly Finding[]): Finding[] {
  const find = finderOf(findings);
  return passages.flatMap(({ id: passageId, sourceName, text }) =>
    text.split('\n').flatMap((line) =>
      find(line).flatMap(({ named, start, end }): Finding[] => {
        const [before, after] = [line.slice(0, start), line.slice(end)];
        // "Mara" in "Mara Quill" may be someone else.
        if (
          named.kind !== 'person' ||
          /^ \p{Lu}/u.test(after) ||
          (named.ownNote && named.sourceName === sourceName && !/^(?:- )?$/.test(before))
        )
          return [];
        const dies = DIES.test(after) || (IS_KILLED.test(before) && !/^['’]s/.test(after));
        const statements = statementsAround(before, after, passageId);
        if (!dies && statements.length === 0) return [];
        const life = dies ? ({ state: 'doubtful', passageId, flagged: false } as const) : undefined;
        return [{ ...mention(named.name, 'person', sourceName, statements), certainty: 'doubtful', life }];
      }),
    ),
  );
}
