import * as TOML from 'smol-toml';
import { parseDocument } from 'yaml';
import { groupBy } from '../../../domain/world/groups.ts';
import { MAX_NESTING, shallowYamlTokens, TOO_DEEP } from '../../../platform/text/nesting.ts';
import { withPlainSpaces } from '../../../platform/text/read-yaml.ts';
import { type Block, hasWords, type Link, type LoreDocument, tidy } from '../document.ts';
import { fieldOf, lineOf } from '../fields.ts';
import { unreadable } from '../limits.ts';
import { isSwitch, isYes, marksWhole, namesSecret } from '../secret-marks.ts';
import { replaceWikilinks, withoutTemplates } from './obsidian.ts';

const FRONT_MATTER = /^\s{0,20}--- *\n((?:#.*\n|\n)*[^\n:]{1,80}:[\s\S]*?)\n(?:---|\.\.\.) *(?:\n|$)/;
/** Hugo's default. */
const TOML_FRONT_MATTER = /^\s{0,20}\+\+\+ *\n([\s\S]{1,100000}?)\n\+\+\+ *(?:\n|$)/;
const MAX_CHARACTERS = 100_000;
/** Keys that steer an editor or a site generator. */
const NOT_LORE =
  /^(title|layout|permalink|slug|art|banner.*|cover|icon|image|css.*|publish(ed)?|dg-.*|draft|password|created|modified|updated|nav_.*|sidebar.*|obsidian.*|uid|id)$/i;
/** `- [[Oda]], the miller` is text to its author, and a broken list to YAML. */
const LINKS_AND_WORDS = /^( *(?:- |[\w -]{1,80}: ))(\[\[[^[\]\n]+\]\](?! *(?:#|$|\]))[^\n]+)$/gm;
/** What a value may hold that only a reader of Markdown sees, a comment above all. */
const MARKUP = /\*\*|%%|\]\(|<\/?[a-z][^<>]*>|<!--/i;
const FILE_OR_URL = /^https?:|\.(png|jpe?g|gif|webp|svg)$/i;

type Fields = Record<string, unknown>;
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const labelOf = (key: string): string => tidy(key.replace(/_/g, ' ')).replace(/^./, (first) => first.toUpperCase());

function valuesOf(value: unknown, links: Link[]): string[] {
  return [value]
    .flat(4)
    .filter((item) => typeof item === 'string')
    .map((item) =>
      replaceWikilinks(item, (target, label) => {
        links.push({ target, label });
        return label;
      }),
    )
    .map((item) => tidy(item).replace(/^(?:[#\p{Extended_Pictographic} ]|\ufe0f)+(?=[\p{L}\p{N}])/u, ''))
    .filter((item) => (hasWords(item) || isYes(item)) && !FILE_OR_URL.test(item));
}

function markIn(fields: Fields): string | undefined {
  const mark = Object.keys(fields).find((key) => {
    const values = valuesOf(fields[key], []);
    // A publisher locks a page that has a password. Tags may also be written on one line.
    return (
      (key === 'password' && values.length > 0) ||
      marksWhole(key, /^tags?$/i.test(key) ? values.flatMap((tags) => [tags, ...tags.split(/, ?| #/)]) : values)
    );
  });
  return mark && `front matter "${mark}"`;
}

/** Reads Markdown. */
type ReadMarkup = (text: string) => Block[];

/** A value of several lines is a box of Markdown, whose lines may be fields and flags of their own. */
function boxOf(label: string, box: string, read: ReadMarkup): Block[] {
  return read(box).map((block) => ({
    ...block,
    text: block.leftOut || fieldOf(block.text) ? block.text : lineOf({ label, values: [block.text] }),
  }));
}

function blocksOf(fields: Fields, headings: readonly string[], read: ReadMarkup): Block[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    if (NOT_LORE.test(key)) return [];
    const label = labelOf(key);
    const secret = namesSecret(label) ? `front matter "${key}"` : undefined;
    if (typeof value === 'string' && value.trim().includes('\n') && !/^tags?$/i.test(key)) {
      return boxOf(label, value, read).map((block) => ({
        ...block,
        headings: [...headings, ...block.headings],
        secret: secret ?? block.secret,
      }));
    }
    const nested = [value]
      .flat()
      .filter(isFields)
      .flatMap((inner) => {
        const name = valuesOf(inner.name ?? inner.Name, [])[0];
        const above = name && !Array.isArray(value) && !namesSecret(label) ? [name] : [label, ...(name ? [name] : [])];
        const secret = markIn(inner);
        return blocksOf(inner, [...headings, ...above], read).map((block) => ({
          ...block,
          secret: secret ?? block.secret,
        }));
      });
    const links: Link[] = [];
    const values = [...new Set(valuesOf(value, links))];
    if (values.length === 0 || isSwitch(label, values)) return nested;
    const text = lineOf({ label, values });
    const own = (MARKUP.test(text) ? read(text) : [{ headings, text }]).map((block: Block) => ({
      ...block,
      headings,
      links: [...links, ...(block.links ?? [])],
      secret: secret ?? block.secret,
    }));
    return [...own, ...nested];
  });
}

/** Undefined when the lines between the two rules are only prose. */
function parse(yaml: string): Fields | undefined {
  if (yaml.length > MAX_CHARACTERS)
    throw unreadable('its front matter is over 100,000 characters; move it into the note');
  const plain = withPlainSpaces(withoutTemplates(yaml)).replace(
    LINKS_AND_WORDS,
    (_, key, value) => key + JSON.stringify(value),
  );
  if (!shallowYamlTokens(plain)) throw unreadable(TOO_DEEP);
  const document = parseDocument(plain, { schema: 'failsafe', logLevel: 'error' });
  // Reading on without it could miss a secret mark.
  const broken = (line: number): Error =>
    unreadable(`its front matter is not YAML at line ${line + 1}; quote values that hold ": ", and repeat no key`);
  const [fault] = document.errors;
  if (fault) throw broken(fault.linePos?.[0].line ?? 1);
  try {
    // The round trip refuses an alias that holds itself.
    const fields: unknown = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 100 })));
    if (isFields(fields)) return fields;
  } catch {
    throw broken(1);
  }
  if (namesSecret(yaml) || /^(?:private|hidden|draft|(?:dg-)?publish\w*):/im.test(yaml))
    throw unreadable('its front matter is not YAML; put a space after each colon');
  return undefined;
}

function parseToml(toml: string): Fields {
  try {
    return JSON.parse(
      JSON.stringify(TOML.parse(toml, { maxDepth: MAX_NESTING }), (_, value: unknown) =>
        typeof value === 'object' ? value : String(value),
      ),
    );
  } catch (error) {
    throw unreadable(
      `its front matter is not TOML${error instanceof TOML.TomlError ? ` at line ${error.line + 1}` : ''}; put text in quotes, and repeat no key`,
    );
  }
}

/** Site generators keep an author's own keys in tables of these names, and in the tables within Zola's `extra`. */
const WRAPPER = /^(?:params|extra|taxonomies|meta(?:data)?|info(?:box)?|properties)$/i;

function unwrapped(fields: Fields, within = ''): Fields {
  const isWrapper = (key: string, value: Fields): boolean =>
    WRAPPER.test(key) || (within === 'extra' && !namesSecret(labelOf(key)) && !markIn(value) && !('name' in value));
  const inner = Object.entries(fields).flatMap(([key, value]) =>
    isFields(value) && isWrapper(key, value) ? [[key, unwrapped(value, key)] as const] : [],
  );
  const rest = Object.entries(fields).filter(([key]) => !inner.some(([wrapper]) => wrapper === key));
  // Two tables may each have a key of one name, and either may be a secret mark.
  const all = groupBy([...rest, ...inner.flatMap(([, own]) => Object.entries(own))], ([key]) => [key]);
  return Object.fromEntries(
    [...all].map(([key, same]) => [key, same.length > 1 ? same.map(([, value]) => value) : same[0]?.[1]]),
  );
}

/** The keys of Obsidian's publishing tools. Jekyll's `published` is true unless it is set. */
const OPTS_IN = /^(?:publish|dg-publish|share)$/i;

/** A note's front matter as fields, and the text after it. */
export function splitFrontMatter(text: string, read: ReadMarkup): LoreDocument & { body: string } {
  const [whole, written] = FRONT_MATTER.exec(text) ?? TOML_FRONT_MATTER.exec(text) ?? [];
  const fields = written ? (whole?.trimStart().startsWith('+') ? parseToml : parse)(written) : undefined;
  if (!whole || !fields) return { body: text, blocks: [] };
  if ('excalidraw-plugin' in fields) return { body: '', blocks: [], leftOut: 'a drawing' };
  const own = unwrapped(fields);
  return {
    body: text.slice(whole.length),
    title: valuesOf(own.title, [])[0],
    secret: markIn(own),
    published: Object.keys(own).some((key) => OPTS_IN.test(key) && valuesOf(own[key], []).some(isYes)),
    blocks: blocksOf(own, [], read),
  };
}
