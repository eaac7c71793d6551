import type { ReactNode } from 'react';
import { Button } from '../../../web/components/button.tsx';
import { appUrl } from './session.ts';

export function SignIn({ apiUrl, onToken }: { apiUrl: URL; onToken: (token: string) => void }): ReactNode {
  return (
    <form className="cairns-message panel stack" action={(data) => onToken((data.get('token') as string).trim())}>
      <h2>Sign in to play</h2>
      <p>
        This page has no token of yours that works.{' '}
        {apiUrl.origin === location.origin ? (
          <>
            <a href={appUrl(apiUrl, 'sign-in')}>Sign in to the site</a> and press Play again, or paste one here.
          </>
        ) : (
          <>
            Make one on your profile in <a href={appUrl(apiUrl)}>the site</a>, and paste it here.
          </>
        )}
      </p>
      <label className="field">
        Token
        <input name="token" type="password" required pattern=" *[!-~][ -~]*" autoComplete="off" />
      </label>
      <Button type="submit" variant="primary">
        Play
      </Button>
    </form>
  );
}
