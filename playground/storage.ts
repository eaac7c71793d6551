import type { TabsState } from '@graphiql/react';
import type { GraphiQLProps } from 'graphiql';

export const TABS_KEY = 'graphiql:tabState';
const THEME_KEY = 'graphiql:theme';

/** GraphiQL takes these from storage only. They give the operation more room than its answer and its variables. */
const PANE_SIZES = { 'graphiql:editorFlex': '1.25', 'graphiql:secondaryEditorFlex': '4' };

export function browserStorage(name: 'localStorage' | 'sessionStorage'): Storage | undefined {
  try {
    return window[name];
  } catch {
    // A browser that blocks cookies throws at the mere mention of either.
    return undefined;
  }
}

/**
 * GraphiQL's history would write headers, and so tokens, to `localStorage`. Here only the theme goes there, and all else
 * stays in memory. GraphiQL finds the tabs to open here, since it would give `defaultTabs` ids of its own.
 */
export function createStorage(tabs: TabsState): GraphiQLProps['storage'] {
  const memory = new Map(Object.entries(PANE_SIZES));
  memory.set(TABS_KEY, JSON.stringify(tabs));

  function lasting(key: string): Storage | undefined {
    return key === THEME_KEY ? browserStorage('localStorage') : undefined;
  }

  function removeItem(key: string): void {
    memory.delete(key);
    lasting(key)?.removeItem(key);
  }

  return {
    getItem: (key) => memory.get(key) ?? lasting(key)?.getItem(key) ?? null,
    setItem(key, value) {
      memory.set(key, value);
      lasting(key)?.setItem(key, value);
    },
    removeItem,
    clear: () => [...memory.keys()].forEach(removeItem),
    get length() {
      return memory.size;
    },
  };
}
