import XMLBuilder from 'fast-xml-builder';
import type { Property, TiledLayer, TiledMap, TiledObject, Tileset } from '../../format/maps.ts';

const builder = new XMLBuilder({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  format: true,
  indentBy: ' ',
  suppressEmptyNode: true,
});

function element(tag: string, attributes: object, ...children: object[]): object {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [[name, String(typeof value === 'boolean' ? Number(value) : value).replace(/\p{Cc}/gu, ' ')]],
  );
  return { [tag]: children, ':@': Object.fromEntries(written) };
}

function properties(list: readonly Property[] = []): object[] {
  return list.length === 0 ? [] : [element('properties', {}, ...list.map((property) => element('property', property)))];
}

function tileset({ image, imagewidth: width, imageheight: height, transparentcolor: trans, ...rest }: Tileset): object {
  return element('tileset', rest, ...(image ? [element('image', { source: image, trans, width, height })] : []));
}

function object({ point, polyline, properties: list, ...rest }: TiledObject): object {
  const line = polyline ? [element('polyline', { points: polyline.map(({ x, y }) => `${x},${y}`).join(' ') })] : [];
  return element('object', rest, ...properties(list), ...line, ...(point ? [element('point', {})] : []));
}

function layer(source: TiledLayer): object {
  const { id, name, opacity, visible, offsetx, offsety } = source;
  const common = { id, name, opacity, visible, offsetx, offsety };
  if (source.type === 'objectgroup') {
    return element('objectgroup', { ...common, draworder: source.draworder }, ...source.objects.map(object));
  }
  const { width, height, data } = source;
  const rows = Array.from({ length: height }, (_, y) => data.slice(y * width, (y + 1) * width).join(','));
  const csv = element('data', { encoding: 'csv' }, { '#text': `\n${rows.join(',\n')}\n` });
  return element('layer', { ...common, width, height }, csv);
}

/** The same map in Tiled's XML format, which Unity's importers read. */
export function toTmx({ type: _, properties: list, tilesets, layers, ...attributes }: TiledMap): string {
  const map = element('map', attributes, ...properties(list), ...tilesets.map(tileset), ...layers.map(layer));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build([map]).trim()}\n`;
}
