import { MongoClient } from 'mongodb';

const client = await MongoClient.connect(process.env.MONGODB_URI, { writeConcern: { w: 'majority', journal: true } });

export const db = client.db();
