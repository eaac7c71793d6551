import { useDraft } from '../state/use-draft.ts';

type SendOnce = <Input extends object, Result>(
  input: Input,
  send: (keyed: Input & { idempotencyKey: string }) => Promise<Result>,
) => Promise<Result>;

/** Adds an `idempotencyKey` to an input. Until a call succeeds, the same input gets the same key, after a reload too. */
export function useIdempotency(name: string): SendOnce {
  const lastTry = useDraft(`last try of ${name}`, { input: '', key: '' });

  return async (input, send) => {
    const text = JSON.stringify(input);
    const key = lastTry.value.input === text ? lastTry.value.key : randomKey();
    lastTry.set({ input: text, key });
    const result = await send({ ...input, idempotencyKey: key });
    lastTry.discard();
    return result;
  };
}

/** `crypto.randomUUID` is missing on a page that came over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
