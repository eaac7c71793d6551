import { Leaving } from './leaving.tsx';
import type { ReactNode } from 'react';
import { AliasForm } from './alias-form.tsx';
import { Tokens } from './tokens.tsx';

export function Account(): ReactNode {
  return (
    <div className="account">
      <div className="stack loose">
        <AliasForm />
        <Leaving />
      </div>
      <Tokens />
    </div>
  );
}
