import { CircleAlert, CircleCheck, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from './button.tsx';

export type Tone = 'good' | 'bad' | 'info' | 'accent';

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

const ICONS = { good: CircleCheck, bad: CircleAlert, info: Info, accent: Info };

export function Notice({ tone = 'info', icon: Icon = ICONS[tone], children }: Props): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Badge({ tone, icon: Icon, children }: Props): ReactNode {
  return (
    <span className={classNames('badge', tone)}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
