import { createStore } from '../api/store.ts';

const KEY = 'worldforge:theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const theme = createStore('light');

export const useTheme = theme.useValue;

export function applyTheme(): void {
  const name = localStorage.getItem(KEY) ?? (prefersDark.matches ? 'dark' : 'light');
  document.documentElement.dataset.theme = name;
  theme.set(name);
}

export function toggleTheme(): void {
  localStorage.setItem(KEY, theme.get() === 'dark' ? 'light' : 'dark');
  applyTheme();
}

prefersDark.addEventListener('change', applyTheme);
