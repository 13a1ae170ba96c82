import { elementsIn, parseXml, textOf, type XmlElement, XmlError } from '../../../domain/format/xml.ts';
import type { ReturnedRow } from '../string-table.ts';
import { unreviewed } from './notes.ts';
import { refusal, refuseOtherLanguage } from './refusal.ts';

/** A part of a unit: a segment, or what stands between two. */
interface Piece {
  readonly source: string;
  /** Blank while a segment is untranslated. */
  readonly target: string;
  /** What its file calls it, if nobody has reviewed it. */
  readonly mark?: string | undefined;
  readonly isSegment: boolean;
}

const UNTOUCHED = /^(new|needs-translation|initial)$/;
const REVIEWED = /^(x-)?(reviewed|signed-off|final|approved|confirmed|proofread)$/i;
const TRANSLATED = /^(x-)?translated$/i;
/** Tools call a unit translated as soon as a machine has filled it. */
const SUGGESTED = /suggestion|machine|(?<![a-z])n?mt(?![a-z])/i;
const REJECTED = /reject/i;
/** Inline tags that only say something about the text, such as where a segment ends. */
const ANNOTATIONS = ['mrk', 'sm', 'em'];
const FORMATTING = ['g', 'pc'];
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uFF01-\uFF65]$/u;

/** The outermost elements with these tags, leaving out the suggestions that a tool keeps beside a translation. */
function elements(parent: XmlElement | undefined, ...tags: string[]): XmlElement[] {
  return elementsIn(parent).flatMap((child) => {
    if (tags.includes(child.tag)) return [child];
    return ['alt-trans', 'matches'].includes(child.tag) ? [] : elements(child, ...tags);
  });
}

/** A tool may have put a placeholder's text in an attribute, or in the unit's original data. */
function wordsOf(node: XmlElement | string | undefined, unit: XmlElement): string {
  if (typeof node !== 'object') return node ?? '';
  const { tag, attributes, children } = node;
  if (attributes.mtype === 'x-sdl-deleted') return '';
  if (tag === 'cp')
    return /^[\da-f]{1,5}$/i.test(attributes.hex ?? '') ? String.fromCodePoint(Number(`0x${attributes.hex}`)) : '';
  if (attributes.ctype === 'lb' || attributes.subType === 'xlf:lb') return '\n';
  if (children.length > 0) return children.map((child) => wordsOf(child, unit)).join('');
  const data = attributes.dataRef && elements(unit, 'data').find((one) => one.attributes.id === attributes.dataRef);
  return data ? textOf(data) : (attributes['equiv-text'] ?? attributes.equiv ?? '');
}

/** The first inline tag that the words do not keep: formatting around them, or a code whose text the file does not give. */
function lostTagIn(parent: XmlElement, unit: XmlElement): XmlElement | undefined {
  const lost = elementsIn(parent).map((child) => {
    if (child.attributes.mtype === 'x-sdl-deleted') return undefined;
    if (ANNOTATIONS.includes(child.tag)) return lostTagIn(child, unit);
    return FORMATTING.includes(child.tag) || !wordsOf(child, unit) ? child : lostTagIn(child, unit);
  });
  return lost.find(Boolean);
}

/** Tools copy the source into a target that nobody has worked on. */
const unlessCopied = (target: string, source: string, state = ''): string =>
  UNTOUCHED.test(state) && target.trim() === source.trim() ? '' : target;

function piecesOf2(unit: XmlElement): Piece[] {
  const pieces = elements(unit, 'segment', 'ignorable').map((part, at) => {
    const [target] = elements(part, 'target');
    const [source, words] = [wordsOf(elements(part, 'source')[0], unit), wordsOf(target, unit)];
    const { state, subState = '' } = part.attributes;
    const order = Number(target?.attributes.order ?? at + 1);
    if (part.tag === 'ignorable') return { source, target: target ? words : source, isSegment: false, order };
    const isDoubted = REJECTED.test(subState) || (SUGGESTED.test(subState) && !REVIEWED.test(state ?? ''));
    return {
      source,
      target: unlessCopied(words, source, state),
      mark: state === 'initial' ? state : isDoubted ? subState : undefined,
      isSegment: true,
      order,
    };
  });
  return pieces.toSorted((a, b) => a.order - b.order);
}

/** "needs-translation" alone says little: it is how a unit is exported, and a hand that fills it in leaves that. */
function markOf1(
  unit: XmlElement,
  { state = '', 'state-qualifier': qualifier = '' }: XmlElement['attributes'],
): string | undefined {
  const memoQ = /^(PreTranslated|MachineTranslated|AssembledFromFragments|Rejected)$/.exec(
    unit.attributes['mq:status'] ?? '',
  )?.[0];
  const refused = memoQ ?? [state, qualifier].find((mark) => REJECTED.test(mark));
  if (refused || REVIEWED.test(state) || unit.attributes.approved === 'yes') return refused;
  if (SUGGESTED.test(qualifier)) return qualifier;
  if (TRANSLATED.test(state)) return undefined;
  // This is how gettext's fuzzy flag is converted.
  if (unit.attributes.approved === 'no' && state === 'needs-translation') return 'not approved';
  // A tool's own state may mean anything, so one that is not known is not taken as finished.
  if (state && !UNTOUCHED.test(state)) return state;
  return /match|leveraged/.test(qualifier) ? qualifier : undefined;
}

/** Trados keeps each segment's standing in an element of its own. */
function tradosMark(unit: XmlElement, id: string | undefined): string | undefined {
  const { conf, origin } = elements(unit, 'seg').find(({ attributes }) => attributes.id === id)?.attributes ?? {};
  return /^(Draft|Rejected)/.test(conf ?? '')
    ? conf
    : !conf && /^(tm|n?mt|auto-propagated)$/.test(origin ?? '')
      ? 'a match'
      : undefined;
}

const segmentsIn = (parent: XmlElement | undefined): XmlElement[] =>
  elementsIn(parent).flatMap((child) => (child.attributes.mtype === 'seg' ? [child] : segmentsIn(child)));

/** The words of a text of XLIFF 1.2, cut at its segments. What stands between them has no `mid`. */
const partsOf = (parent: XmlElement | undefined, unit: XmlElement): { mid?: string; words: string }[] =>
  (parent?.children ?? []).flatMap((child) => {
    if (typeof child !== 'string' && child.attributes.mtype === 'seg')
      return [{ mid: child.attributes.mid ?? '', words: wordsOf(child, unit) }];
    return typeof child !== 'string' && segmentsIn(child).length > 0
      ? partsOf(child, unit)
      : [{ words: wordsOf(child, unit) }];
  });

function piecesOf1(unit: XmlElement): Piece[] {
  const [[source], [segmented], [target]] = [
    elements(unit, 'source'),
    elements(unit, 'seg-source'),
    elements(unit, 'target'),
  ];
  const { state } = target?.attributes ?? {};
  const mark = markOf1(unit, target?.attributes ?? {});
  const [sources, targets] = [partsOf(segmented, unit), partsOf(target, unit)];
  if (!targets.some(({ mid }) => mid !== undefined)) {
    const words = wordsOf(source, unit);
    return [{ source: words, target: unlessCopied(wordsOf(target, unit), words, state), mark, isSegment: true }];
  }
  const lacking = sources.filter(({ mid }) => mid !== undefined && !targets.some((part) => part.mid === mid));
  return [...targets, ...lacking.map(({ mid }) => ({ mid, words: '' }))].map(({ mid, words }) => {
    if (mid === undefined) return { source: '', target: words, isSegment: false };
    const at = sources.findIndex((part) => part.mid === mid);
    const [own = '', next] = [sources[at]?.words, sources[at + 1]];
    const gap = next?.mid === undefined && /^\s/.test(next?.words ?? '') ? ' ' : '';
    return {
      source: own + gap,
      target: unlessCopied(words, own, state),
      mark: mark ?? tradosMark(unit, mid),
      isSegment: true,
    };
  });
}

/** A translator seldom sees the space at a segment's edge, and so seldom types it. */
function joined(pieces: readonly Piece[]): string {
  const texts = pieces.map(({ source, target, isSegment }, at) => {
    const next = pieces[at + 1];
    const isSpaced = next?.isSegment && isSegment && /\s$/.test(source) !== /^\s/.test(next.source);
    return isSpaced && /\S$/.test(target) && /^\S/.test(next.target) && !UNSPACED.test(target) ? `${target} ` : target;
  });
  return texts.join('').trim();
}

function rowOf(unit: XmlElement, index: number): ReturnedRow {
  const pieces = unit.tag === 'unit' ? piecesOf2(unit) : piecesOf1(unit);
  // A file that was converted from PO numbers its units, and keeps each reference as a context.
  const reference = elements(unit, 'context').find(({ attributes }) => attributes['context-type'] === 'sourcefile');
  const { id, resname, name } = unit.attributes;
  const row = {
    row: index + 1,
    key: resname ?? name,
    lineId: reference && /^\d+$/.test(id ?? '') ? textOf(reference) : id,
    source:
      elements(unit, 'source')
        .map((source) => wordsOf(source, unit))
        .join('')
        .trim() || undefined,
  };
  const segments = pieces.filter(({ isSegment, source, target }) => isSegment && (source + target).trim());
  const done = segments.filter(({ target }) => target.trim()).length;
  if (done === 0) return row;
  if (done < segments.length)
    return {
      ...row,
      problem: {
        code: 'PARTIAL',
        message: `Only ${done} of its ${segments.length} segments ${done === 1 ? 'is' : 'are'} translated: translate the rest.`,
      },
    };
  const [lost] = elements(unit, 'target').flatMap((target) => lostTagIn(target, unit) ?? []);
  if (lost) {
    const message = `Its inline tag <${lost.tag}> would be lost, since games get plain text: take it out, or type what it stands for.`;
    return { ...row, problem: { code: 'INLINE_TAG', message } };
  }
  const [translation, mark] = [joined(pieces), segments.find(({ mark }) => mark)?.mark];
  if (!mark) return { ...row, translation };
  return { ...row, ...unreviewed(translation, elements(unit, 'note', 'context').map(textOf).join(), `"${mark}"`) };
}

/** XLIFF 1.2 or 2. */
export function readXliff(name: string, text: string, locale: string): ReturnedRow[] {
  let root: XmlElement;
  try {
    root = parseXml(text.trimStart());
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw refusal(name, `it is not sound XML (${error.message}); save it again as plain XLIFF`);
  }
  const [xliff] = elements(root, 'xliff');
  if (!xliff) throw refusal(name, 'it is XML, but not XLIFF; save it as XLIFF, PO or CSV');
  for (const { attributes } of elements(xliff, 'file'))
    refuseOtherLanguage(name, attributes['target-language'] ?? xliff.attributes.trgLang, locale);
  const units = elements(xliff, 'trans-unit', 'unit');
  return units.filter(({ attributes }) => attributes.restype !== 'x-gettext-domain-header').map(rowOf);
}
