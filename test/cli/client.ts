import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { drawlistInHost } from '../support/command.ts';
import { atEnd } from '../support/scratch.ts';

/** Runs the command with a caller's server and token. */
export function runAs(caller, ...args) {
  return drawlistInHost(args, { env: { DRAWLIST_URL: caller.origin, DRAWLIST_TOKEN: caller.secret } });
}

export async function cardsOf(designer, selection = 'id name value') {
  return (await designer.ask('cards', { filter: { owner: designer.address }, first: 100 }, `nodes { ${selection} }`))
    .nodes;
}

/**
 * Stands before a node. `handle({ query, forward, response })` answers the text to send, unless it has ended the
 * response itself.
 */
export async function startProxy(node, handle) {
  const proxy = createServer(async (request, response) => {
    const body = await text(request);
    const headers = { 'content-type': 'application/json', authorization: request.headers.authorization };
    const forward = async () => (await fetch(`${node.origin}/graphql`, { method: 'POST', headers, body })).text();
    const answer = await handle({ ...JSON.parse(body), forward, response });
    if (typeof answer === 'string') response.end(answer);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => proxy.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${proxy.address().port}` };
}
