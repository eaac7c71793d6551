import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Options } from './fields.tsx';

const TYPING_PAUSE_MS = 250;

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Reports what was typed once the typing pauses, so that a word is one request. */
export function SearchBox({ label, value, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState(value);
  const reported = useRef(value);
  const report = useEffectEvent(() => onChange((reported.current = typed)));

  // A value that was not typed here came from outside, as by the Back button.
  useEffect(() => {
    if (value !== reported.current) setTyped((reported.current = value));
  }, [value]);

  useEffect(() => {
    if (typed === reported.current) return;
    const timer = setTimeout(report, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className="search">
      <Search />
      <input
        type="search"
        className="input"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </div>
  );
}

/** `any` is the words for no choice, whose value is empty. */
export function FilterSelect({
  label,
  value,
  onChange,
  options,
  any,
}: Props & { options: Record<string, string>; any?: string }): ReactNode {
  return (
    <select className="input" aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {any && <option value="">{any}</option>}
      <Options options={options} />
    </select>
  );
}
