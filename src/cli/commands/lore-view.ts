import type { Command } from 'commander';

export interface ViewOptions {
  source?: string[];
  secrets?: boolean;
}

export const viewOf = ({ source, secrets = false }: ViewOptions) => ({ sourceNames: source, secrets });

export const withView = (command: Command): Command =>
  command
    .option('--source <name>', 'only this source or folder (may be repeated)', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--secrets', 'see the lore whole, and not as writers do');
