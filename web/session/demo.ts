import { readStored, writeStored } from '../state/storage.ts';
import { Store } from '../state/store.ts';
import { session, setToken } from './session.ts';

/** The token of each demo user by name. It is empty unless the demo's link has been opened in this browser. */
export const demoTokens = new Store(readStored<Record<string, string>>('demo') ?? {});

export function demoUserWith(token: string | undefined): string | undefined {
  return Object.entries(demoTokens.get()).find(([, secret]) => secret === token)?.[0];
}

/** Takes the tokens out of the address. A link never replaces the session of someone who signed in as themselves. */
export function adoptDemoLink(): void {
  const tokens = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!tokens.player) return;
  history.replaceState(history.state, '', location.pathname + location.search);

  const { token } = session.get();
  const user = token ? demoUserWith(token) : 'player';
  writeStored('demo', tokens);
  demoTokens.set(tokens);
  if (user) setToken(tokens[user] ?? tokens.player);
}
