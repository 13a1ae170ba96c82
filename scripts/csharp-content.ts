// The C# client's view of a package's files, which follows from their schemas.
import { z } from 'zod';
import { elementOf, fieldsOf, unwrap } from '../src/domain/entities/definition/reshape.ts';
import { traitsOf } from '../src/domain/entities/definition/traits.ts';

/** `Lock` would be taken for System.Threading's. */
const RENAMED: Record<string, string> = { Lock: 'QuestLock' };

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `    ${line}`);
const block = (head: string, body: readonly string[]): string[] => [head, '{', ...indented(body), '}'];
const spaced = (blocks: readonly string[][]): string[] => blocks.flatMap((lines) => ['', ...lines]).slice(1);

function summary(about: string | undefined): string[] {
  const xml = about
    ?.replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/`(.*?)`/g, '<c>$1</c>');
  return xml ? [`/// <summary>${xml}</summary>`] : [];
}

export function csharpContentOf(files: Readonly<Record<string, z.ZodObject>>): string {
  const classes = new Map<string, string[]>();

  function classOf(record: z.ZodObject, { typeName } = traitsOf(record)): string {
    if (!typeName) throw new Error(`The shipped object with ${Object.keys(record.shape).join(', ')} needs a typeName.`);
    const name = RENAMED[typeName] ?? typeName;
    const properties = fieldsOf(record).flatMap(([field, schema]) => {
      const { core, traits } = unwrap(schema);
      const { type, initial } = typeOf(schema);
      const values =
        core instanceof z.ZodEnum ? `One of ${core.options.map((value) => `\`${value}\``).join(', ')}.` : '';
      const property = `[JsonProperty] public ${type} ${capitalised(field)} { get; private set; }`;
      return [...summary([traits.about, values].join(' ').trim()), initial ? `${property} = ${initial};` : property];
    });
    classes.set(name, [
      ...summary(traitsOf(record).about),
      ...block(`public sealed partial class ${name}`, properties),
    ]);
    return name;
  }

  /** `initial` is what the field is in a package that lacks it. */
  function typeOf(schema: z.ZodType): { type: string; initial?: string } {
    const { core, traits, nullable } = unwrap(schema);
    if (nullable) return { type: `${typeOf(core).type}?` };
    const given = schema instanceof z.ZodDefault ? JSON.stringify(schema.def.defaultValue) : undefined;
    if (core instanceof z.ZodArray) {
      const { type } = typeOf(elementOf(core));
      return { type: `IReadOnlyList<${type}>`, initial: `Array.Empty<${type}>()` };
    }
    if (core instanceof z.ZodObject) {
      const type = classOf(core, traits);
      return { type, initial: `new ${type}()` };
    }
    if (core instanceof z.ZodString || core instanceof z.ZodEnum) return { type: 'string', initial: given ?? '""' };
    if (core instanceof z.ZodBoolean) return { type: 'bool', initial: given };
    if (core instanceof z.ZodNumber) return { type: core.isInt ? 'int' : 'double', initial: given };
    throw new Error(`A ${core.type} cannot be shipped: game engines' JSON readers handle only flat shapes well.`);
  }

  const parts = Object.entries(files).map(([name, schema]) => {
    const member = `${name.replace(/\.json$/, '')}File`;
    const file = capitalised(member);
    const fields = fieldsOf(schema).map(([field, part]) => ({ ...typeOf(part), name: capitalised(field), part }));
    const declared = fields.map(({ type, name, initial = 'default', part }) => {
      return `[${part instanceof z.ZodDefault ? 'JsonProperty' : 'JsonRequired'}] public ${type} ${name} = ${initial};`;
    });
    const accessors = fields.flatMap(({ type, name, part }) => [
      ...summary(unwrap(part).traits.about),
      `public ${type} ${name} => ${member}.${name};`,
    ]);
    return {
      parse: `${member} = Parse<${file}>("${name}");`,
      members: [...block(`sealed class ${file}`, declared), `${file} ${member} = null!;`, ...accessors],
    };
  });
  const parseAll = block(
    'void ParseFiles()',
    parts.map(({ parse }) => parse),
  );
  const members = spaced([...parts.map(({ members }) => members), parseAll]);

  return [
    '// Written by "npm run generate" from src/domain/entities and src/domain/format.',
    '#nullable enable',
    ...['System', 'System.Collections.Generic', 'Newtonsoft.Json', 'WorldForge.Content'].map(
      (name) => `using ${name};`,
    ),
    '',
    ...block('namespace WorldForge.Content', spaced([...classes.values()])),
    '',
    ...block('namespace WorldForge', block('public sealed partial class ContentPackage', members)),
    '',
  ].join('\n');
}
