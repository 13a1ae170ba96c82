import { stemOf, withoutIds } from '../document.ts';
import { originalOf, partsOf } from '../paths.ts';
import { namesSecret } from '../secret-marks.ts';
import { type Room, type Unpacked, unpack } from './archive.ts';
import { isFromNotion, ownFolderOf } from './notion.ts';

export interface Opened extends Unpacked {
  /** The folders that it holds whole, so that what is missing from one has been deleted. */
  readonly folders: string[];
}

const NOTION_EXPORT = /^(?:[\da-f-]{36}_)?Export(?:Block)?-[\da-f-]{36}/i;
/** When an export was made, which Kanka and World Anvil put in its name. */
const STAMP = /[ _-]+\d{4}-?\d\d-?\d\d(?:[ _T-]?\d\d[-_.]?\d\d[-_.]?\d\d)?$/;
const CAMPAIGN = /(?:^|\/)(?:campaign\.(?:json|md)|articles\/[^/]+\.json)$/i;

/**
 * A zip's files, under the names that the next export will give them too. Undefined for a zip that lies in a folder and
 * is no tool's export: that is an attachment, or a backup whose old copies must not come back.
 */
export async function openArchive(name: string, bytes: Uint8Array, room: Room): Promise<Opened | undefined> {
  const above = partsOf(name).slice(0, -1);
  const unpacked = await unpack(bytes, room).catch((error: unknown) =>
    above.length > 0 ? undefined : Promise.reject(error),
  );
  if (!unpacked) return undefined;
  const { files, skipped, problems } = unpacked;
  const paths = [...files.keys(), ...problems.keys()];
  const isNotion = paths.some(isFromNotion);
  if (above.length > 0 && !isNotion && !paths.some((path) => CAMPAIGN.test(path))) return undefined;

  const stem = originalOf(stemOf(name)).replace(STAMP, '');
  const [top = '', ...others] = new Set(paths.map((path) => path.slice(0, path.indexOf('/') + 1)));
  // A zip of one folder goes by that folder's name. In a tool's export, the one folder may be that of its only kind.
  const isWrapped = others.length === 0 && top !== '' && !isFromNotion(top) && !/^articles\/$/i.test(top);
  const own = isWrapped && !NOTION_EXPORT.test(top) ? top.slice(0, -1).replace(STAMP, '') : undefined;
  const label = own ?? (NOTION_EXPORT.test(stem) || NOTION_EXPORT.test(top) ? 'Notion' : stem);
  const root = [...above, ...(label !== stem && namesSecret(stem) ? [stem] : []), label].join('/');
  const nameOf = (path: string): string =>
    `${root}/${own && path.startsWith(top) ? path.slice(top.length) : path.replace(/^[^/]+\//, (folder) => (NOTION_EXPORT.test(folder) ? '' : folder))}`;

  // Notion exports any page by itself, and in several parts, so only a page's own folder is known to be whole.
  const pages = /Part-\d+$/i.test(stem) ? [] : paths.map(nameOf).filter(isFromNotion).map(ownFolderOf);
  const holders = new Set(paths.map((path) => withoutIds(nameOf(path)).replace(/\/[^/]*$/, '')));
  return {
    files: new Map([...files].map(([path, content]) => [nameOf(path), content])),
    skipped: skipped.map(nameOf),
    problems: new Map([...problems].map(([path, problem]) => [nameOf(path), problem])),
    folders: isNotion ? [...new Set(pages)].filter((folder) => holders.has(folder)) : [root],
  };
}
