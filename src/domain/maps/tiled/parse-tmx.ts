import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { MapError } from '../map-error.ts';

interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

type Parsed = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
});

function elementOf({ ':@': attributes = {}, ...rest }: Parsed): Element {
  const [tag = '', content] = Object.entries(rest)[0] ?? [];
  const children = Array.isArray(content) ? content.map(elementOf) : [];
  const text = typeof content === 'string' ? content : (children[0]?.text ?? '');
  return { tag, attributes: attributes as Record<string, string>, children, text };
}

const all = (parent: Element | undefined, tag: string): Element[] =>
  parent?.children.filter((child) => child.tag === tag) ?? [];
const one = (parent: Element, tag: string): Element | undefined => all(parent, tag)[0];

function common(element: Element): object {
  return {
    ...element.attributes,
    properties: all(one(element, 'properties'), 'property').map(({ attributes }) => attributes),
  };
}

function object(element: Element): object {
  const outline = (tag: string): object[] | undefined =>
    one(element, tag)
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }));
  return {
    ...common(element),
    ellipse: all(element, 'ellipse').length > 0,
    polygon: outline('polygon'),
    polyline: outline('polyline'),
  };
}

function tileData(data: Element | undefined): object {
  if (!data) return {};
  if (data.attributes.encoding === 'base64') return { ...data.attributes, data: data.text };
  const cells = data.attributes.encoding
    ? data.text.split(',')
    : all(data, 'tile').map(({ attributes }) => attributes.gid ?? '0');
  return { ...data.attributes, data: cells.map((cell) => (cell.trim() === '' ? null : Number(cell))) };
}

function layersOf(parent: Element): object[] {
  return parent.children.flatMap((element) => {
    if (!['layer', 'objectgroup', 'imagelayer', 'group'].includes(element.tag)) return [];
    const type = element.tag === 'layer' ? 'tilelayer' : element.tag;
    return {
      ...common(element),
      ...tileData(one(element, 'data')),
      type,
      objects: all(element, 'object').map(object),
      layers: layersOf(element),
    };
  });
}

function tileset(element: Element): object {
  const { source: image, width: imagewidth, height: imageheight, trans } = one(element, 'image')?.attributes ?? {};
  const tiles = all(element, 'tile').map((tile) => ({ ...common(tile), objectgroup: one(tile, 'objectgroup') }));
  return {
    ...element.attributes,
    image,
    imagewidth,
    imageheight,
    transparentcolor: trans && `#${trans.replace('#', '')}`,
    tiles,
  };
}

/** A TMX file in the shape of Tiled's JSON, not yet checked. */
export function parseTmx(source: string): unknown {
  const verdict = XMLValidator.validate(source);
  if (verdict !== true)
    throw new MapError(`The map's XML is broken at line ${verdict.err.line}. Save it again from Tiled.`);
  let elements: Element[];
  try {
    elements = (parser.parse(source) as Parsed[]).map(elementOf);
  } catch (cause) {
    throw new MapError('The map holds XML that Tiled does not write. Save it again from Tiled.', { cause });
  }
  const map = elements.find(({ tag }) => tag === 'map');
  if (!map) throw new MapError('The file has no <map> element. Give a map (.tmx), not a tileset or template.');
  return { ...map.attributes, tilesets: all(map, 'tileset').map(tileset), layers: layersOf(map) };
}
