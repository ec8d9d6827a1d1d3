import type { ComponentChildren, JSX } from 'preact';
import { text } from '../text.ts';
import { useBackdrop } from './backdrop.ts';
import { Button } from './button.tsx';
import { useKeyboardFocus } from './focus.ts';

interface DialogProps {
  title: string;
  /** Called by Escape, and by a click outside. */
  close(): void;
  /** The buttons along its foot. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A sheet of paper over everything else. It has the keyboard, and gives the focus back when it goes. */
export function Dialog({ title, close, actions, children }: DialogProps): JSX.Element {
  const root = useKeyboardFocus<HTMLDivElement>(close);
  return (
    <div class="veil" {...useBackdrop(close)}>
      <div class="dialog paper" role="alertdialog" aria-modal="true" aria-label={title} ref={root}>
        <h2 class="flourish">{title}</h2>
        <div class="dialog-body scroll">{children}</div>
        <div class="buttons">{actions}</div>
      </div>
    </div>
  );
}

interface ConfirmProps {
  title: string;
  /** The words of the button that goes ahead: a verb, not "OK". */
  confirm: string;
  /** For what cannot be undone. The focus then starts on Cancel. */
  danger?: boolean;
  onConfirm(): void;
  onCancel(): void;
  children?: ComponentChildren;
}

export function Confirm({ title, confirm, danger, onConfirm, onCancel, children }: ConfirmProps): JSX.Element {
  const actions = (
    <>
      <Button icon="close" autofocus={danger} onClick={onCancel}>
        {text('kit.cancel')}
      </Button>
      <Button icon="check" look={danger ? 'danger' : 'primary'} autofocus={!danger} onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} close={onCancel} actions={actions}>
      {children}
    </Dialog>
  );
}
