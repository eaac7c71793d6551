import type { ReactNode } from 'react';
import { ENDPOINT } from '../api/endpoint.ts';

const LICENCES = document.querySelector<HTMLLinkElement>('link[rel=license]')?.href;

export function Footer(): ReactNode {
  return (
    <footer className="site-footer">
      <span>Everything here comes from the public GraphQL API.</span>
      <a href={ENDPOINT}>Playground</a>
      <a href={LICENCES}>Licences</a>
    </footer>
  );
}
