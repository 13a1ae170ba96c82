import { DomUtils, Parser, parseDocument } from 'htmlparser2';

/** Its message completes "The XML is broken: ...". */
export class XmlError extends Error {}

/** Tags come without their namespace's prefix, and `parents` are the open ones, outermost first. */
export interface XmlVisitor {
  open?(tag: string, attributes: Record<string, string>, parents: readonly string[]): void;
  text?(text: string, parents: readonly string[], isCdata: boolean): void;
  close?(tag: string): void;
}

export interface XmlElement {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: (XmlElement | string)[];
}

/** Readers of a tree recurse. */
const MAX_DEPTH = 100;

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Reads XML without keeping it. The library mends tags that do not pair up, which would let a cut file pass as whole. */
export function walkXml(source: string, visitor: XmlVisitor): void {
  const names: string[] = [];
  const parents: string[] = [];
  let isCdata = false;

  function refuse(fault: string): never {
    throw new XmlError(`line ${source.slice(0, parser.startIndex).split('\n').length} ${fault}`);
  }

  class StrictParser extends Parser {
    override onclosetag(start: number, end: number): void {
      if (source.slice(start, end) !== names.at(-1)) refuse('closes a tag that is not the open one');
      super.onclosetag(start, end);
    }
    override onend(): void {
      if (names.length) refuse('ends the file before its tags are closed');
    }
  }

  const parser: Parser = new StrictParser(
    {
      onopentag(name, attributes) {
        const tag = unprefixed(name);
        visitor.open?.(tag, attributes, parents);
        names.push(name);
        parents.push(tag);
      },
      onclosetag() {
        names.pop();
        const tag = parents.pop() ?? '';
        visitor.close?.(tag);
      },
      onattribute: (_name, _value, quote) => quote || refuse('has an attribute with no quoted value'),
      onprocessinginstruction: (_name, data) => /!ENTITY/i.test(data) && refuse('defines an entity of its own'),
      ontext: (text) => visitor.text?.(text, parents, isCdata),
      oncdatastart() {
        isCdata = true;
      },
      oncdataend() {
        isCdata = false;
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
}

/** People who edit XML by hand write `&nbsp;`. A decoded `&amp;` comes as a text of its own, so none is decoded twice. */
const withHtmlEntities = (text: string): string =>
  text.replace(/&\w+;/g, (entity) => DomUtils.textContent(parseDocument(entity)));

/** The document, as an element with no tag. */
export function parseXml(source: string): XmlElement {
  const document: XmlElement = { tag: '', attributes: {}, children: [] };
  const path = [document];
  walkXml(source.replace(/\r\n?/g, '\n'), {
    open(tag, attributes, parents) {
      if (parents.length >= MAX_DEPTH) throw new XmlError(`tags are nested over ${MAX_DEPTH} levels deep`);
      const element = { tag, attributes, children: [] };
      path.at(-1)?.children.push(element);
      path.push(element);
    },
    text: (text, _parents, isCdata) => path.at(-1)?.children.push(isCdata ? text : withHtmlEntities(text)),
    close: () => path.pop(),
  });
  return document;
}

export const elementsIn = (parent: XmlElement | undefined): XmlElement[] =>
  parent?.children.filter((child) => typeof child !== 'string') ?? [];

export const textOf = (node: XmlElement | string): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('');
