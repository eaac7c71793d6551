import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  label: string;
  /** The words for each value of the URL's `tab`. */
  tabs: Record<string, string>;
  current: string;
}

export function Tabs({ label, tabs, current }: Props): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(tabs).map(([tab, words]) => (
        <Link key={tab} to={`?tab=${tab}`} aria-current={tab === current ? 'page' : undefined} preventScrollReset>
          {words}
        </Link>
      ))}
    </nav>
  );
}
