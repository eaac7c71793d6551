import { hash } from 'node:crypto';
import { type DocumentNode, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../../common/refusal.ts';
import { measureText } from '../limits/query-text.ts';
import { checkShape } from '../limits/shape.ts';

/** Placing an error means reading the query up to it, so errors in a longer one have no `locations`. */
const LOCATED = { characters: 16_384, lines: 500 };

/** A query that is not valid GraphQL, or not valid for the schema. */
export class InvalidDocument extends Error {
  constructor(readonly errors: GraphQLError[]) {
    super('The query is not valid.');
  }
}

/** Queries that are within the limits and valid, for both transports. */
export class Documents {
  readonly #byHash = new LRUCache<string, DocumentNode>({ maxSize: 16 * 2 ** 20 });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws a `Refusal` or an `InvalidDocument`. */
  prepare(query: string): DocumentNode {
    const key = hash('sha256', query);
    const known = this.#byHash.get(key);
    if (known) return known;

    let document, size;
    try {
      const { lines, tokens } = measureText(query);
      document = parse(query, { noLocation: query.length > LOCATED.characters || lines > LOCATED.lines });
      size = 1000 + 2 * query.length + 300 * tokens + 100 * lines;
    } catch (error) {
      throw error instanceof GraphQLError ? new InvalidDocument([withCode(error, 'GRAPHQL_PARSE_FAILED')]) : error;
    }
    checkShape(document);
    const errors = validate(this.schema, document, undefined, { maxErrors: 10 });
    if (errors.length > 0)
      throw new InvalidDocument(errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED')));
    this.#byHash.set(key, document, { size });
    return document;
  }

  /** By the SHA-256 of its text, in hex. */
  find(key: string): DocumentNode | undefined {
    return this.#byHash.get(key);
  }
}

function withCode(error: GraphQLError, code: string): GraphQLError {
  if (!(error.originalError instanceof Refusal)) error.extensions.code = code;
  return error;
}
