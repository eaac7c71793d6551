import { onStoredChange, readStored, writeStored } from '../state/storage.ts';
import { Store } from '../state/store.ts';

export interface Session {
  token?: string;
  /** The server has refused the token that was here. */
  ended?: boolean;
}

export const session = new Store<Session>({ token: readStored<string>('token') });

onStoredChange('token', () => session.set({ token: readStored<string>('token') }));

/** Without a token, it signs out. */
export function setToken(token: string | undefined): void {
  writeStored('token', token);
  session.set({ token });
}

/** A late refusal of an earlier token leaves the current one alone. */
export function endToken(token: string | undefined): void {
  if (token !== session.get().token) return;
  writeStored('token', undefined);
  session.set({ ended: true });
}
