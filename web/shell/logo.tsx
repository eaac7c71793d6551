import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 32 32" aria-hidden>
      <rect x="4" y="5" width="16" height="23" rx="3" fill="#3f8f86" transform="rotate(-14 12 16)" />
      <g transform="rotate(8 20 16)">
        <rect x="12" y="4" width="16" height="23" rx="3" fill="#f2b544" />
        <path d="m20 9.5 4 6-4 6-4-6z" fill="#1a1626" />
      </g>
    </svg>
  );
}
