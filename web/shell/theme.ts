import { readStored, writeStored } from '../state/storage.ts';

type Theme = 'light' | 'dark';

/** Without a choice of the user's, the style sheet follows the system. */
export function applyTheme(theme = readStored<Theme>('theme')): void {
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (document.documentElement.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  writeStored('theme', next);
  applyTheme(next);
}
