// It does without the driver's classes, so that commands which use no database need not load it.

/** MongoDB answers Unauthorized (13), and Atlas an AtlasError (8000), which it also uses for other refusals. */
export function isUnauthorized(error: unknown): error is Error {
  if (!(error instanceof Error) || !error.name.startsWith('Mongo') || !('code' in error)) return false;
  return error.code === 13 || (error.code === 8000 && error.message.includes('not allowed to do action'));
}

/** What to say instead of the database's own refusal, which quotes the whole command, with any documents in it. */
export function describeMissingRights(error: unknown): string | undefined {
  if (!isUnauthorized(error)) return undefined;
  if (error.message.includes('requires authentication'))
    return 'The database asks for a user and a password, and MONGODB_URI has none. Write it as mongodb://USER:PASSWORD@HOST/DATABASE.';
  const [, database, command] = /^not authorized on (\S+) to execute command \{ (\w+):/.exec(error.message) ?? [];
  const refused = database ? `may not run "${command}" on the database ${database}` : 'lacks rights on its database';
  return `The user in MONGODB_URI ${refused}. Grant it the role readWrite there; for a backup, read is enough.`;
}
