import fc from 'fast-check';
import XMLBuilder from 'fast-xml-builder';
import { expect, test } from 'vitest';
import { elementsIn, parseXml, textOf, XmlError } from '../../../src/domain/format/xml.ts';

test('text and attributes come back as they were written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a é漢"\'<>&#;', '&amp;', '&nbsp;', ']]>'), minLength: 1 });
  const roundTrip = fc.property(text, text, (name, body) => {
    const xml = new XMLBuilder({ ignoreAttributes: false }).build({ a: { '@_name': name, '#text': body } });
    const [element] = elementsIn(parseXml(xml));
    expect([element.attributes.name, textOf(element)]).toEqual([name, body]);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 200 });
});

test('prefixes, comments, Windows line ends and the entities of HTML are read as people mean them', () => {
  const xml = '<?xml version="1.0"?><!DOCTYPE a><x:a>1&nbsp;&#x32;<!-- no --><b />\r\n<![CDATA[&nbsp;<i>]]></x:a >';
  const [element] = elementsIn(parseXml(xml));
  expect([element.tag, textOf(element)]).toEqual(['a', '1\u00a02\n&nbsp;<i>']);
});

test('a document that is cut short anywhere is refused', () => {
  const xml = '<a><b c="d">e &amp; f</b><!-- g --><![CDATA[h]]><i/></a>';
  for (let end = '<a>'.length; end < xml.length - 1; end++) expect(() => parseXml(xml.slice(0, end))).toThrow(XmlError);
});

test.each([
  ['<a>\n<b>\n</a>', 'line 3 closes a tag that is not the open one'],
  ['<a>\none</b>two</a>', 'line 2 closes a tag that is not the open one'],
  ['<a><b c="d>text</b><b c="e">more</b></a>', 'line 1 has an attribute with no quoted value'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 'line 1 defines an entity of its own'],
])('%j is refused with its line', (xml, message) => {
  expect(() => parseXml(xml)).toThrow(message);
});
