import { type ReactNode, useState } from 'react';
import { Game } from './game.tsx';
import { appUrl, SessionContext, storedToken, storeToken } from './session.ts';
import { SignIn } from './sign-in.tsx';
import { Start } from './start.tsx';

export function App({ apiUrl }: { apiUrl: URL }): ReactNode {
  const [token, setToken] = useState(() => storedToken(apiUrl));
  const [matchId, setMatchId] = useState(new URLSearchParams(location.search).get('match'));

  function changeToken(next: string | undefined): void {
    storeToken(next);
    setToken(next);
  }

  /** With the match in the address, a reload never starts another. */
  function showMatch(id: string): void {
    history.replaceState(null, '', `?match=${encodeURIComponent(id)}`);
    setMatchId(id);
  }

  return (
    <>
      <header className="cairns-header">
        <h1>Cairns</h1>
        <a href={appUrl(apiUrl)}>Back to the gallery</a>
      </header>
      <main>
        {token ? (
          <SessionContext value={{ apiUrl, token, signOut: () => changeToken(undefined) }}>
            {matchId ? <Game matchId={matchId} /> : <Start onStarted={showMatch} />}
          </SessionContext>
        ) : (
          <SignIn apiUrl={apiUrl} onToken={changeToken} />
        )}
      </main>
    </>
  );
}
