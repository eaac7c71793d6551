// The least that a request can cost: a fixed answer of the right size, and for a mutation one write.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { db } from './database.js';

const answers = JSON.parse(readFileSync(process.env.ANSWERS, 'utf8'));

async function answer(body) {
  const { operationName, variables } = JSON.parse(body);
  if (operationName === 'PLAY')
    await db.collection('matches').updateOne({ _id: variables.matchId }, { $inc: { version: 1 } });
  return answers[operationName];
}

createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', async () => {
    const json = await answer(body);
    response
      .writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) })
      .end(json);
  });
}).listen(Number(process.env.PORT), '127.0.0.1', () => console.log('ready'));
