// The workloads FIRST, MINE and TABLE: the web app's own queries, as its client sends them.
import { readFileSync } from 'node:fs';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { parse, print, separateOperations } from 'graphql';
import { MongoClient } from 'mongodb';
import { encodeAddress } from '../src/features/users/address.ts';
import { hashSecret, type TokenDocument } from '../src/features/users/tokens.ts';
import { repeated } from './measure.ts';
import { addressOf, type Dataset } from './seed.ts';
import { neverCached, type Server } from './servers.ts';
import { CONNECTIONS, newUser, openTable } from './workloads.ts';

export const WEB_PAGES = ['FIRST', 'MINE', 'TABLE'] as const;
export type WebPage = (typeof WEB_PAGES)[number];

const READERS = 1000;
const GALLERY = { pages: 10, pageSize: 24 };
const NOBODY = encodeAddress('cc', new Uint8Array(20));

const FILES = ['api/fragments', 'screens/encounter/encounter', 'screens/gallery/gallery', 'screens/match/match'];
const DOCUMENTS = separateOperations(
  parse(FILES.map((file) => readFileSync(new URL(`../web/${file}.graphql`, import.meta.url), 'utf8')).join('\n')),
);

function operation(operationName: string): { operationName: string; query: string } {
  const document = DOCUMENTS[operationName];
  if (!document) throw new Error(`The web app has no operation ${operationName}.`);
  return { operationName, query: print(addTypenameToDocument(document)) };
}

export const WEB_OPERATIONS = {
  FIRST: operation('Encounter'),
  MINE: operation('GalleryEncounters'),
  TABLE: operation('MatchCards'),
};

/** An open match of 80 cards, and its player's token. */
export interface LiveMatch {
  id: string;
  version: number;
  secret: string;
}

export function isWebPage(workload: string): workload is WebPage {
  return WEB_PAGES.includes(workload as WebPage);
}

const secretOf = (reader: number): string => `the-benchmark-reader-${reader}`;

/** Signs the first of the seeded users in, since they have wins, and opens a match for each connection. */
export async function prepareWebPages(drawlist: Server, data: Dataset): Promise<LiveMatch[]> {
  const mongo = new MongoClient(data.uri);
  const tokens = mongo.db().collection<TokenDocument>('tokens');
  await tokens.bulkWrite(
    Array.from({ length: READERS }, (_, reader) => {
      const terms = { user: addressOf(reader), label: null, createdAt: new Date(), expiresAt: null };
      const replacement = { ...terms, id: `reader-${reader}`, origin: 'SESSION' as const };
      return { replaceOne: { filter: { _id: hashSecret(secretOf(reader)) }, replacement, upsert: true } };
    }),
  );
  await mongo.close();

  const gameserver = await newUser(drawlist, ['GAMESERVER']);
  return repeated(CONNECTIONS, async (index) => {
    const { secret, user } = await newUser(drawlist);
    return { ...(await openTable(drawlist, gameserver.secret, user.address, 2 + index)), secret };
  });
}

/** `place`, from 0 to 1, chooses the encounter, the reader and their page, or the match. No two requests are alike. */
export function webRequest(
  page: WebPage,
  data: Dataset,
  matches: LiveMatch[],
  place: number,
): [body: object, secret: string | undefined] {
  const body = (variables: object): object => neverCached({ ...WEB_OPERATIONS[page], variables });
  if (page === 'FIRST')
    return [body({ id: 1 + Math.floor(place * data.encounters), me: NOBODY, signedIn: false }), undefined];
  if (page === 'TABLE') {
    const { id, version, secret } = matches[Math.floor(place * matches.length)] as LiveMatch;
    return [body({ id, version }), secret];
  }
  const choice = Math.floor(place * READERS * GALLERY.pages);
  const [reader, skipped] = [Math.floor(choice / GALLERY.pages), (choice % GALLERY.pages) * GALLERY.pageSize];
  const cursor = Buffer.from(JSON.stringify(['-encounters', data.encounters + 1 - skipped])).toString('base64url');
  const variables = { filter: {}, orderBy: 'ID', after: skipped > 0 ? cursor : undefined };
  return [body({ ...variables, me: addressOf(reader), signedIn: true }), secretOf(reader)];
}
