import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { demoTokens } from '../../session/demo.ts';
import { useStore } from '../../state/store.ts';
import { sentenceCase } from '../../text/names.ts';

export function DemoSignIn({ onToken }: { onToken: (token: string) => void }): ReactNode {
  const tokens = Object.entries(useStore(demoTokens));
  if (tokens.length === 0) return null;
  return (
    <div className="stack tight" role="group" aria-labelledby="demo-users">
      <p id="demo-users" className="eyebrow">
        Enter the demo as
      </p>
      <div className="row">
        {tokens.map(([name, token]) => (
          <Button key={name} small onClick={() => onToken(token)}>
            {sentenceCase(name)}
          </Button>
        ))}
      </div>
    </div>
  );
}
