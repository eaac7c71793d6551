import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';
import { createFetcher } from './fetcher.ts';
import { Guide } from './guide.ts';
import { createStorage } from './storage.ts';
import './style.css';
import { TourBar } from './tour-bar.tsx';
import { readTour } from './tour.ts';

const WELCOME = `# Anyone may query: press the pink button.
# The book on the left opens the schema's docs,
# and Ctrl-Space completes a name.
#
# A mutation needs a token. Put it under Headers:
#   { "Authorization": "Bearer <secret>" }
#
# For a guided tour, open the link that
# "drawlist serve --demo" prints.

query Welcome {
  encounters(first: 5) {
    totalCount
    nodes {
      id
      name
      proven
    }
  }
}
`;

const AS_ADMIN = `# This tab has the admin's token, for createUser,
# setCardStatus, grantCards and the like.

query AsAdmin {
  users {
    nodes {
      address
      alias
      roles
    }
  }
}
`;

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_: string, label: string) =>
      new Worker(new URL(WORKER_FILES[label] ?? WORKER_FILES.editor ?? '', import.meta.url)),
  },
});

// Another link in the same browser tab changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());

const tokens = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const tour = readTour(TOUR_FILES);
const guide = tour.steps.every(({ caller }) => tokens[caller]) ? new Guide(tour, tokens) : undefined;
const tabs =
  guide &&
  [...tour.steps, ...(tokens.admin ? [{ query: AS_ADMIN, caller: 'admin' }] : [])].map(({ query, caller }) => ({
    query,
    headers: guide.headersOf(caller),
  }));

createRoot(document.getElementById('root') as HTMLElement).render(
  <GraphiQL
    fetcher={createFetcher(guide)}
    storage={createStorage({ keepTabs: !guide })}
    defaultQuery={WELCOME}
    defaultTabs={tabs}
    initialHeaders={tabs?.[0]?.headers}
    defaultEditorToolsVisibility="variables"
    showPersistHeadersSettings={false}
    className={guide && 'with-tour'}
  >
    <GraphiQL.Logo>drawlist</GraphiQL.Logo>
    {guide && <TourBar guide={guide} />}
  </GraphiQL>,
);
