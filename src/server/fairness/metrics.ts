import type { Telemetry } from '../telemetry.ts';
import type { Resources } from './resources.ts';

export function reportResources(telemetry: Telemetry, { queues, requests, sockets, outbox }: Resources): void {
  const ofQueues = (figure: 'waiting' | 'holding') => () =>
    Object.fromEntries(Object.entries(queues).map(([name, queue]) => [name, queue[figure]]));
  telemetry.gauges('drawlist_queue_waiting', 'Work that waits for a slot.', 'queue', ofQueues('waiting'));
  telemetry.gauges('drawlist_queue_running', 'Work that holds a slot.', 'queue', ofQueues('holding'));
  telemetry.gauges('drawlist_held_bytes', 'Memory that clients hold, as it is counted.', 'pool', () => ({
    requests: requests.bytes,
    sockets: sockets.bytes,
    unsent: outbox.bytes,
  }));
}
