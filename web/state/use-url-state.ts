import { useSearchParams } from 'react-router';

type Changes = Record<string, string | undefined>;

/** The URL's query, and a function that changes some of it. An empty value removes its name. */
export function useUrlState(): [URLSearchParams, (changes: Changes, options?: { replace?: boolean }) => void] {
  const [params, setParams] = useSearchParams();

  function change(changes: Changes, { replace = false } = {}): void {
    // The address is ahead of `params` while an earlier change is being rendered.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace, preventScrollReset: true, flushSync: true });
  }

  return [params, change];
}
