import type { ReactNode } from 'react';
import { NotFound } from '../../components/states.tsx';

export function Component(): ReactNode {
  return <NotFound what="page" />;
}
