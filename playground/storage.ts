import type { GraphiQLProps } from 'graphiql';

const TABS = ['graphiql:tabState', 'graphiql:query', 'graphiql:variables'];

/** GraphiQL takes these from storage only. They give the operation more room than its answer and its variables. */
const PANE_SIZES = { 'graphiql:editorFlex': '1.25', 'graphiql:secondaryEditorFlex': '4' };

/**
 * GraphiQL's history would write headers, and so tokens, to `localStorage`. Here only the theme goes there. With
 * `keepTabs`, the tabs outlast a reload, without their headers and answers. All else stays in memory.
 */
export function createStorage({ keepTabs }: { keepTabs: boolean }): GraphiQLProps['storage'] {
  const memory = new Map(Object.entries(PANE_SIZES));

  function lasting(key: string): Storage | undefined {
    try {
      if (key === 'graphiql:theme') return localStorage;
      return keepTabs && TABS.includes(key) ? sessionStorage : undefined;
    } catch {
      // A browser that blocks cookies throws at the mere mention of either.
      return undefined;
    }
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
