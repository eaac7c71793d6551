import { createContext, use } from 'react';

export interface Session {
  apiUrl: URL;
  token: string;
  /** For a token that has been refused. */
  signOut: () => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return use(SessionContext) as Session;
}

/** A page of drawlist's web app, such as `matches/ID`. */
export function appUrl(apiUrl: URL, path = ''): string {
  return new URL(`app/${path}`, apiUrl).href;
}

const OWN_KEY = 'cairns token';

/** One that was pasted here, else the web app's, which a game on the same origin shares. */
export function storedToken(apiUrl: URL): string | undefined {
  const appKey = `drawlist ${new URL(appUrl(apiUrl)).pathname} token`;
  return (
    sessionStorage.getItem(OWN_KEY) ??
    (JSON.parse(localStorage.getItem(appKey) ?? 'null') as string | null) ??
    undefined
  );
}

export function storeToken(token: string | undefined): void {
  if (token) sessionStorage.setItem(OWN_KEY, token);
  else sessionStorage.removeItem(OWN_KEY);
}
