import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';
import { Editors, NARROW } from './editors.tsx';
import { Guide } from './guide.ts';
import { RunStatus } from './run-status.tsx';
import { Session } from './session.ts';
import { createStorage } from './storage.ts';
import './style.css';
import './narrow.css';
import { openingTabs, saveOwnTabs } from './tabs.ts';
import { TourBar } from './tour-bar.tsx';
import { readTour } from './tour.ts';

const WELCOME = `# Anyone may query: press the pink button.
# The book icon opens the schema's docs,
# and Ctrl-Space completes a name.
#
# A mutation needs a token, under Headers:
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

const AS_ADMIN = `# This tab has the admin's token, for
# createUser, setCardStatus, grantCards and
# the like.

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

// The second click of a double click would run the next step, or run a mutation twice.
addEventListener(
  'click',
  (event) => {
    const button =
      event.target instanceof Element && event.target.closest('.tour-bar button, .graphiql-execute-button');
    if (button && event.detail > 1) event.stopPropagation();
  },
  { capture: true },
);

const tokens = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const tour = readTour(TOUR_FILES);
const guide = tour.steps.every(({ caller }) => tokens[caller]) ? new Guide(tour, tokens) : undefined;
const adminTabs = tokens.admin ? [{ name: 'AsAdmin', query: AS_ADMIN, caller: 'admin' }] : [];
const tourTabs = guide ? [...tour.steps, ...adminTabs].map((step) => guide.tabFor(step)) : [];
const opening = openingTabs(tourTabs, { title: 'Welcome', query: WELCOME });
const openTab = opening.tabs[opening.activeTabIndex];
// GraphiQL fills its editors from the first tab, or else from these. It opens the tab that has them and no headers.
const initial = openTab?.headers
  ? { initialHeaders: openTab.headers }
  : { initialQuery: openTab?.query ?? undefined, initialVariables: openTab?.variables ?? undefined };
const session = new Session(opening, guide);

createRoot(document.getElementById('root') as HTMLElement).render(
  <GraphiQL
    {...initial}
    fetcher={session.fetcher}
    storage={createStorage(opening)}
    onTabChange={(tabs) => {
      session.onTabChange(tabs);
      saveOwnTabs(tabs, tourTabs);
    }}
    defaultEditorToolsVisibility={NARROW.matches ? false : 'variables'}
    showPersistHeadersSettings={false}
    className={guide && 'with-tour'}
  >
    <GraphiQL.Logo>drawlist</GraphiQL.Logo>
    <GraphiQL.Footer>
      <RunStatus session={session} />
    </GraphiQL.Footer>
    <Editors />
    {guide && <TourBar guide={guide} runs={session.runs} />}
  </GraphiQL>,
);
