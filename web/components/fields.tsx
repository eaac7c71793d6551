import { CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, use, useId } from 'react';
import { inWordsOf } from '../api/refusal.ts';
import { RefusalContext } from './form.tsx';

export interface FieldProps {
  label: string;
  /** The input field's name in the schema. The form's refusal shows here if it names this. */
  name: string;
  hint?: ReactNode;
  /** Shown in place of the form's refusal. */
  problem?: string;
}

interface ControlProps {
  id: string;
  name: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

type Controlled<Tag extends 'input' | 'textarea' | 'select', Value = string> = FieldProps &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: Value; onChange: (value: Value) => void };

/** A label, a hint and a refusal around any control. */
export function Field({
  label,
  name,
  hint,
  problem,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const refusal = use(RefusalContext);
  const message = problem ?? (refusal?.field === name ? inWordsOf(label, refusal) : undefined);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, name, className: 'input', 'aria-invalid': Boolean(message), 'aria-describedby': `${id}-note` })}
      {message ? (
        <p id={`${id}-note`} className="field-refusal" role="alert">
          <CircleAlert />
          {message}
        </p>
      ) : (
        <p id={`${id}-note`} className="soft small" hidden={!hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, name, hint, problem, onChange, ...rest }: Controlled<'input'>): ReactNode {
  return (
    <Field {...{ label, name, hint, problem }}>
      {(control) => (
        <input autoComplete="off" {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function TextArea({ label, name, hint, problem, onChange, ...rest }: Controlled<'textarea'>): ReactNode {
  return (
    <Field {...{ label, name, hint, problem }}>
      {(control) => <textarea rows={4} {...control} {...rest} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

/** `options` has the words for each value. */
export function SelectField<Value extends string>({
  label,
  name,
  hint,
  problem,
  options,
  onChange,
  ...rest
}: Controlled<'select', Value> & { options: Record<Value, string> }): ReactNode {
  return (
    <Field {...{ label, name, hint, problem }}>
      {(control) => (
        <select {...control} {...rest} onChange={(event) => onChange(event.target.value as Value)}>
          <Options options={options} />
        </select>
      )}
    </Field>
  );
}

export function Options({ options }: { options: Record<string, string> }): ReactNode {
  return Object.entries(options).map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ));
}

interface CheckboxProps {
  label: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, onChange, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
