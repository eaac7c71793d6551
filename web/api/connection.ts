import { Store } from '../state/store.ts';
import { ENDPOINT } from './endpoint.ts';

const PROBE_INTERVAL_MS = 2000;

/** Whether the server answered when it was last asked. */
export const connected = new Store(true);

/** Notes that the server is out of reach, and keeps asking until it is back. */
export function reportConnectionLost(): void {
  if (!connected.get()) return;
  connected.set(false);
  const timer = setInterval(() => {
    void serverAnswers().then((answers) => {
      if (!answers) return;
      clearInterval(timer);
      connected.set(true);
    });
  }, PROBE_INTERVAL_MS);
}

export async function serverAnswers(): Promise<boolean> {
  const response = await fetch(ENDPOINT, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: '{ __typename }' }),
    signal: AbortSignal.timeout(5 * PROBE_INTERVAL_MS),
  }).catch(() => undefined);
  return response !== undefined && response.status < 500;
}
