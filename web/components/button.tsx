import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

export interface ButtonLook {
  variant?: 'primary' | 'danger' | 'quiet';
  small?: boolean;
  icon?: LucideIcon;
}

type ButtonProps = ButtonLook & ComponentProps<'button'> & { pending?: boolean };

export function classNames(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** While it is pending it keeps the focus, which a disabled button would lose. */
export function Button({ variant, small, icon: Icon, pending, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames('button', variant, small && 'small', className)}
      aria-disabled={pending || undefined}
      {...rest}
    >
      {pending ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button variant="quiet" className={classNames('icon-only', className)} aria-label={label} title={label} {...rest} />
  );
}

export function LinkButton({ variant, small, icon: Icon, children, ...rest }: ButtonLook & LinkProps): ReactNode {
  return (
    <Link className={classNames('button', variant, small && 'small')} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
