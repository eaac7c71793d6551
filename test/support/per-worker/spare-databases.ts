// Building a database's indexes costs more than most test files do, so those that a file has used are emptied for the next.
import { MongoClient } from 'mongodb';
import { COLLECTIONS } from '../../../src/storage/collections.ts';

/** Their URIs. */
export const spareDatabases = [];

async function namesWithDocuments(db, collections) {
  const unions = collections.map(({ name }) => ({
    $unionWith: { coll: name, pipeline: [{ $limit: 1 }, { $replaceWith: { name } }] },
  }));
  const found = await db.aggregate([{ $documents: [] }, ...unions]).toArray();
  return found.map(({ name }) => name);
}

/** One in which a test has made a collection, or given one options, is not used again. */
export async function recycleDatabase(uri) {
  const client = await MongoClient.connect(uri);
  try {
    const db = client.db();
    const collections = await db.listCollections().toArray();
    if (collections.some(({ name, options }) => !COLLECTIONS[name] || Object.keys(options).length > 0)) return;
    for (const name of await namesWithDocuments(db, collections)) {
      await db.collection(name).deleteMany({});
      await db.command({ planCacheClear: name });
    }
    spareDatabases.push(uri);
  } finally {
    await client.close();
  }
}
