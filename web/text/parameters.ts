export interface Parameter {
  key: string;
  value: string;
}

/** The pairs to send: without the rows that were left empty, and without the cache's `__typename`. */
export function filledParameters(parameters: Parameter[]): Parameter[] {
  return parameters.filter(({ key, value }) => key !== '' || value !== '').map(({ key, value }) => ({ key, value }));
}
