import type { ReactNode } from 'react';
import { useTitle } from './page.tsx';
import './hero.css';

interface Props {
  title: string;
  eyebrow: string;
  cover: ReactNode;
  children: ReactNode;
}

/** A screen's heading on its artwork. */
export function Hero({ title, eyebrow, cover, children }: Props): ReactNode {
  useTitle(title);
  return (
    <div className="hero">
      <div className="hero-cover">{cover}</div>
      <div className="hero-text">
        <p className="eyebrow">{eyebrow}</p>
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}
