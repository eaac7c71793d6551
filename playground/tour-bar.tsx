import { useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { type Advice, adviceOn } from './advice.ts';
import { NARROW } from './editors.tsx';
import type { Guide } from './guide.ts';
import type { Runs } from './runs.ts';
import { newTourTab } from './tabs.ts';
import { type Step, variablesFor } from './tour.ts';

const ON_OWN_TAB: Advice = { text: 'The Headers pane of each numbered tab has a token to copy.' };

/** Says where the visitor is, and has the one button that takes them through the whole tour. */
export function TourBar({ guide, runs }: { guide: Guide; runs: Runs }): ReactElement {
  useSyncExternalStore(runs.listen, runs.version);
  const actions = useGraphiQLActions();
  const { tabs, activeTabIndex, queryEditor, variableEditor, responseEditor } = useGraphiQL((state) => state);
  const { dueStep, progress, tour } = guide;
  const stepsOfTabs = tabs.map((tab) => guide.stepIn(tab));
  const current = stepsOfTabs[activeTabIndex];
  const advice = current ? adviceOn(current, guide) : ON_OWN_TAB;
  const variables = current && variablesOf(current, guide);
  const busy = !queryEditor || !responseEditor || guide.isBusy;

  useEffect(() => {
    if (variables) variableEditor?.setValue(variables);
  }, [variables, variableEditor, current]);

  function runDueStep(): void {
    if (busy) return;
    if (!guide.dueStep) guide.restart();
    const step = guide.dueStep as Step;
    const index = stepsOfTabs.indexOf(step);
    if (index < 0) actions.moveTab([...tabs, newTourTab(guide.tabFor(step))]);
    if (index !== activeTabIndex) actions.changeTab(index < 0 ? tabs.length : index);
    // There the docs or the history would cover the step.
    if (NARROW.matches) actions.setVisiblePlugin(null);
    variableEditor?.setValue(variablesOf(step, guide));
    actions.run();
  }

  return (
    <header className="graphiql-container tour-bar">
      <style>
        {stepsOfTabs.map((step, index) => (step ? tabStyle(index, step, step.number <= progress.done) : '')).join('\n')}
      </style>
      <div role="status">
        <h1>{current ? `${current.number}. ${current.title}` : 'Your own operation'}</h1>
        <p>
          {current && `Step ${current.number} of ${tour.steps.length}, as the ${current.caller}. `}
          {advice.urgent ? <strong>{advice.text}</strong> : advice.text}
        </p>
      </div>
      {/* A button that is `disabled` would lose the focus. A key that is held down would run step after step. */}
      <button
        type="button"
        aria-disabled={busy}
        onClick={runDueStep}
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        {dueStep ? `Run step ${dueStep.number}: ${dueStep.title}` : 'Take the tour again'}
      </button>
    </header>
  );
}

function variablesOf(step: Step, { progress }: Guide): string {
  return step.variables.length > 0 ? JSON.stringify(variablesFor(step, progress), null, 2) : '';
}

/** GraphiQL titles a tab with its operation's name, which cannot start with a number. */
function tabStyle(index: number, { number }: Step, done: boolean): string {
  const colours = done ? 'background: hsl(var(--color-primary)); color: hsl(var(--color-base));' : '';
  return `#graphiql-session-tab-${index}::before { content: "${number}"; ${colours} }`;
}
