// A shard's new primary has every acknowledged write, but its majority reads leave out the last of them for a moment.
// `mongos` does not tell when that is, so every majority read by way of it says how fresh it must be.
import type { ClientSession, ClusterTime, Document } from 'mongodb';

/** One for both of a node's clients, since one reads what the other's change streams have announced. */
export class ClusterReads {
  /** The latest that any answer has carried, so no earlier than the node's own writes and the changes it has heard of. */
  time: ClusterTime | undefined;

  /** `isRecent` is whether that time is past every write but those of the last second. */
  constructor(private readonly isRecent: () => boolean) {}

  heard(time: ClusterTime): void {
    if (!this.time || time.clusterTime.greaterThan(this.time.clusterTime)) this.time = time;
  }

  /** What takes the place of a command's own read concern, which has this level. */
  readConcernFor(command: Document, level: 'majority' | 'snapshot', session: ClientSession | undefined): Document {
    // A stream brings every write in the end, and its place is its own.
    if ((command.pipeline as Document[] | undefined)?.[0]?.$changeStream) return command.readConcern as Document;
    // No time that the node knows is late enough. This reads the newest data, and has a write of its own confirmed before
    // it answers. MongoDB refuses it to a command that writes, and it would give a snapshot session no instant.
    if (!this.isRecent() && !command.writeConcern && !session?.snapshotEnabled) return { level: 'linearizable' };
    return { level, ...(this.time && { afterClusterTime: this.time.clusterTime }) };
  }
}
