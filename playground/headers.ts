// What may stand in the Headers pane, and what to tell someone who put something else there.

export const HEADERS_ADVICE = 'Under Headers, write: { "Authorization": "Bearer <secret>" }';

export function bearer(secret: string | undefined): Record<string, string> {
  return secret ? { Authorization: `Bearer ${secret}` } : {};
}

/** Why these headers cannot be sent, or would not sign the caller in. */
export function headersProblem(headers: Record<string, unknown>): string | undefined {
  const entries = Object.entries(headers).map(([name, value]) => ({ name, value: String(value).trim() }));
  for (const { name, value } of entries) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) return `"${name}" is not the name of a header. ${HEADERS_ADVICE}`;
    const character = /[^\t -~\xa0-\xff]/u.exec(value)?.[0];
    if (character)
      return `The header ${name} holds ${JSON.stringify(character)}, which no header can. If it is a token, copy it again, whole.`;
  }

  const authorization = entries.find(({ name }) => name.toLowerCase() === 'authorization')?.value;
  if (authorization)
    return /^Bearer +\S/i.test(authorization) ? undefined : `The token needs "Bearer" before it. ${HEADERS_ADVICE}`;
  const misplaced = entries.find(({ value }) => /^(Bearer +)?dl_/i.test(value));
  return misplaced && `The server does not look for a token in the header ${misplaced.name}. ${HEADERS_ADVICE}`;
}
