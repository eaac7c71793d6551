import type { ClientSession, Collection, Document, WithId } from 'mongodb';
import { singleBatch, withIds } from './batch.ts';
import { type Database, perDatabase } from './database.ts';

// How a feature states what erasing a user does to a collection. `moderation/erase-user.ts` carries it out.

export interface ErasedUser {
  address: string;
  /** The address of the user who takes over what others depend on. */
  standIn: string;
}

/**
 * Does a bounded part of the work, and returns whether there was any. It is called until there is none, and only when
 * the steps before it have none.
 */
export type ErasureStep = (db: Database, user: ErasedUser, session: ClientSession) => Promise<boolean>;

/** The steps, or why the collection needs none. */
export type Erasure = ErasureStep[] | string;

export const HOLDS_NO_ADDRESS = 'It holds no address.';
export const ERASURE_BATCH = 200;

/** Those of all collections, in the order of the features. Filled when the database is opened. */
export const erasureSteps = perDatabase((): ErasureStep[] => []);

/** The next documents whose `field` has the address. The field needs an index. */
function findWithAddress(
  collection: Collection,
  field: string,
  address: string,
  session: ClientSession,
): Promise<WithId<Document>[]> {
  return collection
    .find({ [field]: address }, { projection: { _id: 1 }, session, ...singleBatch(ERASURE_BATCH) })
    .toArray();
}

/** Writes the stand-in's address in place of the user's. `isList` is for a list of addresses, whose order is kept. */
export function passToStandIn(collection: string, field: string, { isList = false } = {}): ErasureStep {
  return async (db, { address, standIn }, session) => {
    const found = await findWithAddress(db.mongo.collection(collection), field, address, session);
    if (found.length === 0) return false;
    const $set = { [isList ? `${field}.$` : field]: standIn };
    await db.mongo.collection(collection).updateMany({ ...withIds(found), [field]: address }, { $set }, { session });
    return true;
  };
}

export function deleteWithUser(collection: string, field: string): ErasureStep {
  return async (db, { address }, session) => {
    const found = await findWithAddress(db.mongo.collection(collection), field, address, session);
    if (found.length > 0) await db.mongo.collection(collection).deleteMany(withIds(found), { session });
    return found.length > 0;
  };
}
