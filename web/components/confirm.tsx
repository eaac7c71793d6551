import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action.ts';
import { Button, type ButtonLook } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';

interface Question {
  title: string;
  /** The words on the button that does it. */
  confirm: string;
  danger?: boolean;
  /** The dialog closes when this resolves, and shows the refusal when it rejects. */
  onConfirm: () => unknown;
  /** What will happen, and any fields. */
  children: ReactNode;
}

export function ConfirmDialog({
  title,
  confirm,
  danger,
  onConfirm,
  onClose,
  children,
}: Question & { onClose: () => void }): ReactNode {
  const action = useAction(async () => {
    await onConfirm();
    onClose();
  });
  const buttons = (
    <>
      <Button variant="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" variant={danger ? 'danger' : 'primary'} pending={action.pending}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} buttons={buttons}>
        {children}
      </Form>
    </Dialog>
  );
}

/** A button that asks first. */
export function ConfirmButton({
  label,
  variant,
  small,
  icon,
  ...question
}: Question & ButtonLook & { label: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={variant ?? (question.danger ? 'danger' : undefined)}
        small={small}
        icon={icon}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && <ConfirmDialog {...question} onClose={() => setOpen(false)} />}
    </>
  );
}
