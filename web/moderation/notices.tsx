import { Ban, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../components/notice.tsx';
import { describeEnd } from '../text/durations.ts';

export function HiddenNotice({
  noun,
  of,
}: {
  noun: string;
  of: { hidden: boolean; hiddenReason: string | null };
}): ReactNode {
  if (!of.hidden) return null;
  return (
    <Notice tone="accent" icon={EyeOff}>
      <strong>A moderator has hidden this {noun}.</strong> {of.hiddenReason}
    </Notice>
  );
}

export function SuspensionNotice({
  suspension,
}: {
  suspension: { reason: string; until: string | null } | null;
}): ReactNode {
  if (!suspension) return null;
  return (
    <Notice tone="accent" icon={Ban}>
      <strong>This account is suspended {describeEnd(suspension.until)}.</strong> {suspension.reason}
    </Notice>
  );
}
