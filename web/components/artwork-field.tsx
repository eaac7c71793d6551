import { useMutation, useQuery } from '@apollo/client/react';
import { ImagePlus, Images, Upload, X } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { useAction } from '../api/use-action.ts';
import { useIdempotency } from '../api/use-idempotency.ts';
import { MyPictures } from '../uploads/my-pictures.tsx';
import { UploadImageDocument, UploadRulesDocument } from '../uploads/operations.generated.ts';
import { pictureUrl } from '../uploads/picture-url.ts';
import { ACCEPTED_TYPES, prepareUpload } from '../uploads/prepare-upload.ts';
import { Button } from './button.tsx';
import { Field } from './fields.tsx';
import './artwork-field.css';

interface Props {
  /** An `imageUrl`, or empty for none. */
  value: string;
  onChange: (url: string) => void;
}

/** Takes a file, a picture that was uploaded earlier, or a URL. */
export function ArtworkField({ value, onChange }: Props): ReactNode {
  const mayUpload = Boolean(useQuery(UploadRulesDocument).data?.rules.imageQuota);
  const [send] = useMutation(UploadImageDocument);
  const sendOnce = useIdempotency('upload');
  const [choosing, setChoosing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  // The rest of the form may change while a file is on its way, and an earlier `onChange` would undo that.
  const latest = useRef(onChange);
  latest.current = onChange;

  const upload = useAction(async (file: File) => {
    const prepared = await prepareUpload(file);
    // The file is too large to keep until a retry, so it is known again by these.
    const { data } = await sendOnce(
      { name: file.name, size: file.size, time: file.lastModified },
      ({ idempotencyKey }) => send({ variables: { input: { data: prepared, idempotencyKey } } }),
    );
    if (data?.uploadImage) latest.current(data.uploadImage.url);
  });

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file || !mayUpload) return;
    event.preventDefault();
    void upload.run(file);
  }

  const hint = mayUpload ? 'Upload or drop a PNG, JPEG or WebP, or paste an address.' : "A picture's address.";
  return (
    <Field label="Artwork" name="imageUrl" hint={hint} problem={upload.refusal?.message}>
      {(control) => (
        <div className="artwork-field" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
          <Preview key={value} url={pictureUrl(value)} />
          <div className="stack tight">
            <input
              {...control}
              type="url"
              placeholder="https://…"
              value={value}
              onChange={(event) => onChange(event.target.value)}
            />
            <div className="row">
              {mayUpload && (
                <>
                  <Button small icon={Upload} pending={upload.pending} onClick={() => picker.current?.click()}>
                    Upload
                  </Button>
                  <Button small icon={Images} onClick={() => setChoosing(true)}>
                    My pictures
                  </Button>
                </>
              )}
              {value && (
                <Button small variant="quiet" icon={X} onClick={() => onChange('')}>
                  No artwork
                </Button>
              )}
            </div>
          </div>
          <input
            ref={picker}
            type="file"
            accept={ACCEPTED_TYPES.join()}
            hidden
            onChange={({ target }) => {
              if (target.files?.[0]) void upload.run(target.files[0]);
              target.value = '';
            }}
          />
          {choosing && <MyPictures chosen={value} onChoose={onChange} onClose={() => setChoosing(false)} />}
        </div>
      )}
    </Field>
  );
}

function Preview({ url }: { url: string | null }): ReactNode {
  const [failed, setFailed] = useState(false);
  return (
    <span className="artwork-field-preview">
      {url && !failed ? <img src={url} alt="" onError={() => setFailed(true)} /> : <ImagePlus />}
    </span>
  );
}
