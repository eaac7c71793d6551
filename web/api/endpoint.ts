/** Where the app is served. The page's base is relative, so that it holds behind a path prefix, and is read only once. */
export const BASE = new URL(document.baseURI);

export const ENDPOINT = new URL('../graphql', BASE).href;
