import { useMutation } from '@apollo/client/react';
import { useEffect, useRef } from 'react';
import { type Action, useAction } from '../api/use-action.ts';
import { useIdempotency } from '../api/use-idempotency.ts';
import { UploadImageDocument } from './operations.generated.ts';
import { prepareUpload } from './prepare-upload.ts';

/** Sends a file, and hands on its URL unless the form has been left meanwhile. */
export function useUpload(onUploaded: (url: string) => void): Action<[File]> {
  const [send] = useMutation(UploadImageDocument);
  const sendOnce = useIdempotency('upload');
  // The rest of the form may change while a file is on its way, and an earlier callback would undo that.
  const latest = useRef<typeof onUploaded>(undefined);
  useEffect(() => {
    latest.current = onUploaded;
    return () => (latest.current = undefined);
  });

  return useAction(async (file: File) => {
    const prepared = await prepareUpload(file);
    // The file is too large to keep until a retry, so it is known again by these.
    const { data } = await sendOnce(
      { name: file.name, size: file.size, time: file.lastModified },
      ({ idempotencyKey }) => send({ variables: { input: { data: prepared, idempotencyKey } } }),
    );
    if (data?.uploadImage) latest.current?.(data.uploadImage.url);
  });
}
