import { IncomingMessage } from 'node:http';

/**
 * Node hands every request with an `Upgrade` header to the `upgrade` listener, which it decides by this property. Java's
 * client and `curl --http2` offer `h2c` with an ordinary request, and expect an ordinary answer from a server without it.
 */
export class WebSocketOnlyUpgrade extends IncomingMessage {
  // Without a value, which would be set after Node's constructor has run.
  declare private asksForUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      Boolean(this.asksForUpgrade) && (this.method === 'CONNECT' || /\bwebsocket\b/i.test(this.headers.upgrade ?? ''))
    );
  }

  set upgrade(value: boolean | null) {
    this.asksForUpgrade = value;
  }
}
