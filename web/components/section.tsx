import { type ReactNode, useId } from 'react';
import { classNames } from './button.tsx';

interface Props {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  /** Without a panel around it. */
  bare?: boolean;
  children: ReactNode;
}

export function Section({ title, aside, bare, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className={classNames('stack', !bare && 'panel')} aria-labelledby={id}>
      <div className="row spread">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
