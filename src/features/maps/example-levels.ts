import { checkStyle } from '../../domain/maps/levels/chain.ts';
import { DUNGEON_STYLE } from '../../domain/maps/levels/examples.ts';
import { generateLevel } from '../../domain/maps/levels/generate.ts';
import { finishLevel, type LevelStyle, legendSchema } from '../../domain/maps/levels/level.ts';
import { MapError, quoted } from '../../domain/maps/map-error.ts';
import { readYaml } from '../../platform/text/read-yaml.ts';
import { refusing } from './refusing.ts';

interface LevelsImport {
  readonly levels: readonly { readonly name: string; readonly content: string }[];
  /** YAML or JSON. What it leaves out is read as in World Forge's own examples. */
  readonly legend?: string | null | undefined;
}

/** Blank lines round a level are not rows, and a row that an editor has trimmed ends in empty space. */
function rowsOf(content: string): string[] {
  const lines = content.split(/\r\n?|\n/);
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex((line) => line.trim()) + 1);
  const drawnWithSpaces = rows.some((row) => / \S/.test(row));
  const trimmed = rows.map((row) => row.trimEnd());
  const width = trimmed.reduce((widest, row) => Math.max(widest, row.length), 0);
  return drawnWithSpaces && rows.length * width < 1_000_000 ? trimmed.map((row) => row.padEnd(width)) : trimmed;
}

function styleOf({ levels, legend }: LevelsImport): LevelStyle {
  const given = legend ? readYaml(legend, legendSchema.partial().strict(), 'the legend') : {};
  const style = { ...DUNGEON_STYLE, ...given, examples: levels.map(({ content }) => rowsOf(content)) };
  checkStyle(
    style,
    levels.map(({ name }) => quoted(name)),
  );
  generateLevel(style, 'trial', 0);
  if (style.examples.some((rows) => finishLevel(style, rows))) return style;
  throw new MapError(
    'None of these levels can be finished from left to right. Check the solid tiles and jumps of the legend.',
  );
}

/** Levels for dungeons and lairs to learn from. */
export const readLevels = (levels: LevelsImport): LevelStyle => refusing('INVALID_LEVELS', () => styleOf(levels));
