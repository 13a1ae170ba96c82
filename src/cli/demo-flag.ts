export const DEMO_FOLDER = '.worldforge-demo';

let onDemo = false;

export function aimAtDemo(): void {
  onDemo = true;
}

export const isAimedAtDemo = (): boolean => onDemo;
