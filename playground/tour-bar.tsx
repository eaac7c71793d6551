import { useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import type { Guide } from './guide.ts';
import { type Step, variablesFor } from './tour.ts';

/** Says where the visitor is, and has the one button that takes them through the whole tour. */
export function TourBar({ guide }: { guide: Guide }): ReactElement {
  const progress = useSyncExternalStore(guide.listen, () => guide.progress);
  const setback = useSyncExternalStore(guide.listen, () => guide.setback);
  const actions = useGraphiQLActions();
  const { tabs, activeTabIndex, queryEditor, variableEditor, headerEditor, responseEditor, isFetching, subscription } =
    useGraphiQL((state) => state);
  const { steps } = guide.tour;
  const current = guide.stepNamed(tabs[activeTabIndex]?.title);
  // Behind a step that has been run comes the next one, and behind the last one the first.
  const next = steps[(current && current.number <= progress.done ? current.number : progress.done) % steps.length];
  const watching = Boolean(current && subscription);
  const alert = watching ? 'Live: each change arrives on the right.' : current === setback?.step && setback?.advice;
  const variables = current && variablesOf(current);

  function variablesOf(step: Step): string {
    return step.variables.length > 0 ? JSON.stringify(variablesFor(step, progress), null, 2) : '';
  }

  useEffect(() => {
    if (variables) variableEditor?.setValue(variables);
  }, [variables, variableEditor, current]);

  useEffect(() => {
    for (const editor of [queryEditor, variableEditor, headerEditor, responseEditor])
      editor?.updateOptions({ fontSize: 14, wordWrap: 'on', wrappingIndent: 'indent' });
  }, [queryEditor, variableEditor, headerEditor, responseEditor]);

  function run(step: Step): void {
    const index = tabs.findIndex(({ title }) => title === step.name);
    if (index < 0) {
      actions.stop();
      actions.addTab();
      queryEditor?.setValue(step.query);
      headerEditor?.setValue(guide.headersOf(step.caller));
    } else if (index !== activeTabIndex) actions.changeTab(index);
    variableEditor?.setValue(variablesOf(step));
    actions.run();
  }

  return (
    <header className="graphiql-container tour-bar">
      <style>{steps.map((step) => tabStyle(step, step.number <= progress.done)).join('\n')}</style>
      <div role="status">
        <h1>{current ? `${current.number}. ${current.title}` : 'Your own operation'}</h1>
        <p>
          {current && `Step ${current.number} of ${steps.length}, as the ${current.caller}. `}
          {alert ? <strong>{alert}</strong> : hintFor(current, guide)}
        </p>
      </div>
      {next && (
        <button
          type="button"
          disabled={!queryEditor || !responseEditor || isFetching || watching}
          onClick={() => run(next)}
        >
          {next.number === 1 && progress.done > 0 ? 'Take the tour again' : `Run step ${next.number}: ${next.title}`}
        </button>
      )}
    </header>
  );
}

function hintFor(step: Step | undefined, { progress, tour }: Guide): string {
  if (!step) return 'The Headers pane of each numbered tab has a token to copy.';
  if (step.number > progress.done) return 'Its token and ids are filled in for you.';
  if (step.refusal) return 'This refusal is what the step is there to show.';
  return step.number === tour.steps.length ? 'That was the whole tour.' : 'Done: the answer is on the right.';
}

/** GraphiQL titles a tab with its operation's name, which cannot start with a number. */
function tabStyle({ name, number }: Step, done: boolean): string {
  const colours = done ? 'background: hsl(var(--color-primary)); color: hsl(var(--color-base));' : '';
  return `.graphiql-tab-button[title="${name}"]::before { content: "${number}"; ${colours} }`;
}
