import { useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { type ReactElement, useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Run } from './runs.ts';
import type { Session } from './session.ts';

/** Puts the open tab's own answer in the answer pane, and says below it how its request or subscription stands. */
export function RunStatus({ session }: { session: Session }): ReactElement {
  useSyncExternalStore(session.runs.listen, session.runs.version);
  const actions = useGraphiQLActions();
  const { tabs, tab, responseEditor } = useGraphiQL(({ tabs, activeTabIndex, responseEditor }) => ({
    tabs,
    tab: tabs[activeTabIndex],
    responseEditor,
  }));
  const tabId = tab?.id;
  const run = tab && session.runs.of(tab.id);
  const answer = run?.answer;

  // When it adds a tab, GraphiQL does not let go of the last tab's run, as it does at any other change of tabs.
  useLayoutEffect(() => {
    if (session.observedTabId !== tabId) actions.stop();
  }, [tabId, actions, session]);

  useLayoutEffect(() => {
    if (!answer) return;
    const response = JSON.stringify(answer, null, 2);
    responseEditor?.setValue(response);
    actions.updateActiveTabValues({ response });
  }, [answer, responseEditor, actions]);

  useEffect(() => {
    if (tab) session.adoptComplaint(tab);
  }, [tab, session]);

  const liveTabs = tabs.flatMap(({ id }, index) =>
    session.runs.of(id)?.state === 'live' ? `#graphiql-session-tab-${index}::after { content: ''; }` : [],
  );
  const status = run && statusOf(run);
  return (
    <div className="run-status" hidden={!status}>
      <style>{liveTabs.join('\n')}</style>
      <span>{status}</span>
      {run?.state === 'live' && (
        <button type="button" onClick={() => run.stop()}>
          Stop
        </button>
      )}
    </div>
  );
}

function statusOf({ state, events, answer }: Run): string | undefined {
  const count = events === 1 ? '1 event' : `${events} events`;
  // In the answer pane its quotes are escaped, so an example could not be copied from there.
  if (state === 'notSent') return answer?.errors?.[0]?.message;
  if (state === 'waiting') return 'Waiting for the server.';
  if (state === 'live') return `Live, with ${count} so far.`;
  if (events === 0)
    return state === 'stopped' ? 'Stopped before an answer came. A mutation may still take effect.' : undefined;
  return state === 'stopped' ? `Stopped after ${count}.` : `The subscription ended after ${count}.`;
}
