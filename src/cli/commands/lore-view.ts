import type { Command } from 'commander';

export interface ViewOptions {
  source?: string[];
  secrets?: boolean;
}

export const viewOf = ({ source, secrets = false }: ViewOptions) => ({ sourceNames: source, secrets });

export const withView = (command: Command): Command =>
  command
    .option('--source <name>', 'only this lore source or folder (may be repeated)', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--secrets', 'include secret lore, which writers are not given');
