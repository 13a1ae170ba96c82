import { z } from 'zod';
import { type Block, type LoreDocument, tidy } from '../document.ts';
import { lineOf } from '../fields.ts';
import { ASIDE } from '../not-lore/asides.ts';
import { PLAY } from '../not-lore/play-logs.ts';
import { namesSecret } from '../secret-marks.ts';
import { htmlOfBBCode } from './bbcode.ts';
import { readHtml } from './html.ts';

const flag = z
  .unknown()
  .optional()
  .transform((value) => value === true || value === 1 || value === 'true' || value === '1');
const reference = z.looseObject({
  title: z.string(),
  state: z.string().nullish(),
  isDraft: flag,
  is_draft: flag,
  entityClass: z.string().nullish(),
});
type Reference = z.infer<typeof reference>;
const shape = z.union([
  z.object({ entityClass: z.string() }),
  z.object({ templateType: z.string() }),
  z.object({ template: z.string(), state: z.string() }),
]);
/** An earlier export keeps a template's texts and links under `sections` and `relations`. */
const grouped = z.record(z.string(), z.object({ content: z.unknown().optional(), items: z.unknown().optional() }));

/** What an export holds beside what was written. */
const NO_ARTICLE =
  /^(?:Image|Gallery|Category|Map\w*|Marker\w*|Layer|Block\w*|Subscriber\w*|User|Variable\w*|Canvas)$/i;
const KINDS: Record<string, string> = {
  person: 'Character',
  article: '',
  secret: '',
  world: '',
  history: 'Event',
  militaryconflict: 'Conflict',
};
/** What steers the site or counts its readers, and parts of the title. */
const PLUMBING =
  /^(?:id|title|slug|state|icon|url|editURL|entityClass|template(?:Type)?|folderId|position|wordcount|likes|fans|views|author|owner|editor|world|category|subscribergroups|secrets|histories|timelines?|prompt|gallery|portrait|flag|block|orgchart|manuscripts|badge|ancestry|genres|theme|locale|credits|success|passcode\w*|article(?:Next|Previous)|\w*(?:cover|css|metadata|Placeholder|Template(?:Type)?|_parsed)\w*|(?:creation|publication|notification|update)_?Date|meta\w+|count[A-Z]\w*|display\w+|parsed\w+|full_render|(?:first|middle|last)name|copyright|\w+_?Id)$/i;
/** Texts that run on from the article's own. */
const BODY = /^(?:content|description|fullcontent|side(?:bar|panel)content\w*|footnotes|fullfooter)$/i;
/** Texts that its readers are not shown. */
const BACKSTAGE = /^(?:seeded|scrapbook|ggm\w*)$/;
const LABELS: Record<string, string> = {
  excerpt: 'Summary',
  snippet: 'Summary',
  subheading: 'Epithet',
  dob: 'Born',
  dobDisplay: 'Born',
  dod: 'Died',
  dodDisplay: 'Died',
  circumstancesDeath: 'Died',
  articleParent: 'Part of',
  parent: 'Part of',
  alternativename: 'Aliases',
  alternativeNames: 'Aliases',
  currentstatus: 'Status',
  seeded: 'Storyteller seeds',
};
const LONGEST_FIELD = 120;

const labelOf = (key: string): string =>
  LABELS[key] ??
  key
    .replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());

function markOf({ state, isDraft, is_draft, entityClass }: Reference): string | undefined {
  if (entityClass === 'Secret') return 'a secret in World Anvil';
  if (state && state !== 'public') return 'private in World Anvil';
  return isDraft || is_draft ? 'a draft in World Anvil' : undefined;
}

function prose(text: string, above: readonly string[], rest: Pick<Block, 'secret' | 'leftOut'> = {}): Block[] {
  return readHtml(htmlOfBBCode(text)).blocks.map((block) => ({
    ...block,
    headings: [...above, ...block.headings],
    secret: rest.secret ?? block.secret?.replace(/^class "private"/, 'comment'),
    leftOut: rest.leftOut ?? block.leftOut,
  }));
}

function blocksOf(key: string, value: unknown): Block[] {
  const label = labelOf(key);
  if (typeof value === 'number') return [{ headings: [], text: lineOf({ label, values: [String(value)] }) }];
  if (typeof value !== 'string') {
    return [value].flat().flatMap((item) => {
      const other = reference.safeParse(item).data;
      if (!other) return [];
      const title = tidy(other.title);
      const secret = markOf(other) && 'link to a private article or a draft';
      return {
        headings: [],
        text: lineOf({ label, values: [title] }),
        links: [{ target: title, label: title }],
        secret,
      };
    });
  }
  if (value.trim() === '') return [];
  if (BACKSTAGE.test(key)) return prose(value, [label], { secret: `field "${label}"` });
  if (key === 'authornotes') return prose(value, [], { leftOut: ASIDE });
  if (BODY.test(key)) return prose(value, []);
  const isField = label === 'Died' || (value.length <= LONGEST_FIELD && !/\n|\[(?:p|h\d|ul|br)\]/.test(value));
  return isField
    ? prose(`${label}: ${key === 'tags' ? value.replaceAll(',', '; ') : value}`, [])
    : prose(value, [label]);
}

/** One file of a World Anvil export: an article, a secret or an event. Undefined if it is not. */
export function readWorldAnvil(json: unknown): LoreDocument | undefined {
  const article = shape.safeParse(json).success ? reference.safeParse(json).data : undefined;
  if (!article) return undefined;
  const title = tidy(article.title);
  const kind = String(article.entityClass ?? article.templateType ?? article.template);
  if (NO_ARTICLE.test(kind)) return { title, blocks: [], leftOut: "World Anvil's own settings" };
  if (/^report$/i.test(kind)) return { title, blocks: [], leftOut: PLAY };

  const groups = [article.sections, article.relations].flatMap((group) =>
    Object.entries(grouped.safeParse(group).data ?? {}),
  );
  const all = [
    ...Object.entries(article),
    ...groups.map(([key, { content, items }]) => [key, content ?? items] as const),
  ];
  // A world's own record is mostly its site's design.
  const own = all.filter(([key]) => (kind === 'World' ? key === 'description' : !PLUMBING.test(key)));
  const type = KINDS[kind.toLowerCase()] ?? labelOf(kind);
  const category = reference.safeParse(article.category).data;
  const blocks = [
    ...(type ? [{ headings: [], text: `Type: ${type}` }] : []),
    ...[...own.filter(([key]) => !BODY.test(key)), ...own.filter(([key]) => BODY.test(key))].flatMap(([key, value]) =>
      blocksOf(key, value),
    ),
  ];
  const filed = category && (markOf(category) || namesSecret(category.title)) && `category "${tidy(category.title)}"`;
  return {
    title,
    entries: true,
    secret: (kind === 'World' ? undefined : markOf(article)) ?? (filed || undefined),
    blocks,
  };
}
