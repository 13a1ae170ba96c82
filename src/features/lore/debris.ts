import { type Block, type Link, stemOf, tidy } from './document.ts';
import { fieldOf } from './fields.ts';
import { closedUp } from './inline-marks.ts';
import { namesSecret } from './secret-marks.ts';

/** Foundry's `@UUID[Actor.a1B2]{Mara}`, World Anvil's `@[Mara](person:…)` and Kanka's `[character:12|Mara]`. */
const MENTION =
  /@[A-Z]\w{2,20}\[([^\]]{0,300})\](?:\{([^{}]{0,200})\})?|@\[([^\]]{1,200})\](?:\([^()]{0,200}\))?|\[[a-z_]{3,20}:\d{1,12}\|(?:[a-z]+:[^|\]]*\|)*([^:|\]]{1,200})(?:\|[^\]]*)?\]/g;
/** A relation in Notion: the page's name, and then its path or address. */
const NOTION_PATH = / ?\((?:[^()\s]|\([^()\s]*\)){0,600}?[\da-f]{32}(?:_all)?(?:\.(?:md|csv|html)|\?[\w=&]*)?\)/g;
const DEBRIS = new RegExp(
  [
    // A chatbot's citations.
    String.raw`(?:&#8203;)?:?contentReference\[[^\]]{0,60}\](?:\{[^{}]{0,60}\})?|\[oaicite:\d+\]|【[\d:]+†[^】]{0,200}】`,
    String.raw`\ue200[^\ue201]{0,300}\ue201|\b(?:file)?cite(?:turn\d+[a-z]+\d+)+|\[cite(?:_start|_end|: [\d, ]+)\]`,
    // Foundry's rolls, Discord's emoji, mentions and times, and World Anvil's embeds.
    String.raw`\[\[/[a-z]+ [^\]]{0,200}\]\]|<(?:a?:\w+:|@[!&]?|#|t:)\d{9,20}(?::\w)?>|\[(?:img|secret|block|map):[\da-f-]{1,40}(?:\|[^\]]{0,80})?\]`,
  ].join('|'),
  'g',
);
/** A heading's id and classes, as Google Docs, Pandoc and kramdown write them. */
const ATTRIBUTES = / ?\{(?:#[^{}]{0,200}|\.[a-z][^{}]{0,200})\}/g;

/** Fields that steer a plugin, a site generator or a database. */
const PLUMBING = new RegExp(
  `^(?:${[
    String.raw`party ?\d+ ?\w+`,
    String.raw`(?:[\w ]+[_ ])?(?:id|uuid|uid)`,
    '(?:created|updated|modified|edited)[_ ](?:at|time)|last[_ ]?(?:edited|modified|mod|updated?)(?: \\w+)?|(?:date|file)[_ ]?(?:created|modified|updated)',
    String.raw`(?:fc|aat|dg|kanban|excalidraw|tq|bc|mapview|quickshare)[-_ ][\w -]+`,
    String.raw`(?:note)?icon(?:ize|color)?|sticker|css ?class(?:es)?|word ?count|(?:enable|show)?toc|template ?version|(?:image|header|banner)[_ ]\w+`,
  ].join('|')})$`,
  'i',
);

/** One line, without what an export or a paste left in it. */
export function withoutDebris(written: string, links: Link[] = []): string {
  const text = written
    .replace(MENTION, (_, address?: string, ...labels: (string | undefined)[]) => {
      // Older versions of Foundry name the target in the brackets, where newer ones give its id.
      const named = address && !/[.:]|^\w{16}$/.test(address) ? address : '';
      const label = labels.slice(0, 3).find(Boolean) ?? named;
      if (label) links.push({ target: label, label });
      return label;
    })
    .replace(NOTION_PATH, (path) => {
      const target = /\.\w+\)$/.test(path) ? new URLSearchParams(`p=${path.trim().slice(1, -1)}`).get('p') : null;
      if (target) links.push({ target: target.replace(/^[./]+|\.\w+$/g, ''), label: stemOf(target) });
      return '';
    })
    .replace(DEBRIS, '')
    .replace(ATTRIBUTES, (attributes) => (attributes.match(/\.[\w-]+/g)?.some(namesSecret) ? ' (secret)' : ''));
  return text === written ? written : closedUp(text);
}

export function clearDebris(block: Block): Block {
  const links = [...(block.links ?? [])];
  const text = withoutDebris(block.text, links);
  const leftOut =
    block.leftOut ??
    (PLUMBING.test(fieldOf(text)?.label ?? '') && !/^visibility/i.test(text) ? "a tool's own fields" : undefined);
  return {
    ...block,
    text,
    links,
    leftOut,
    headings: block.headings.map((heading) => tidy(withoutDebris(heading))).filter(Boolean),
  };
}
