/** What browsers, file managers and drives add to the name of a second download or a copy. */
const COPY = /^Copy of |(?: ?\(\d+\)| (?:- )?(?:copy|kopie|copie|copia)(?: \d+)?)+(?=(?:\.\w+)?$)/gi;

export const partsOf = (path: string): string[] => path.split('/');

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Whether the path is the folder, or lies in it. */
export const isWithin = (path: string, folder: string): boolean =>
  `${path}/`.startsWith(`${folder.replace(/\/+$/, '')}/`);

/** "lore (1)/Mara copy.md" is "lore/Mara.md". */
export const originalOf = (path: string): string =>
  partsOf(path)
    .map((part) => part.replace(COPY, '') || part)
    .join('/');

/** The path with fewer and fewer of its folders. */
export const tailsOf = (path: string): string[] => partsOf(path).map((_, at, parts) => parts.slice(at).join('/'));

/** The path without its last parts. */
export const above = (path: string, parts: number): string =>
  partsOf(path)
    .slice(0, -parts || undefined)
    .join('/');
