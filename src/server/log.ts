import { destination, type Logger, pino } from 'pino';

/** JSON lines on stderr, or plain lines if that is a terminal. */
export async function createLog(level: string): Promise<Logger> {
  if (process.stderr.isTTY) {
    const { build } = await import('pino-pretty');
    return pino(
      { level },
      build({ destination: 2, sync: true, singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' }),
    );
  }
  // Lines gather for a moment, as a write for each would cost a tenth of a request. Past 16 MiB unread, they are dropped.
  return pino(
    { level },
    destination({ dest: 2, sync: false, minLength: 8192, periodicFlush: 100, maxLength: 16 * 2 ** 20 }),
  );
}
