import { SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../components/button.tsx';
import { switchTheme } from './theme.ts';

export function ThemeButton(): ReactNode {
  return <IconButton icon={SunMoon} label="Switch between light and dark" onClick={switchTheme} />;
}
