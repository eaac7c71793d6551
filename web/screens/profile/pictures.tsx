import { Image, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { ConfirmButton } from '../../components/confirm.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { useDecision } from '../../moderation/use-decision.ts';
import { formatDateTime } from '../../text/numbers.ts';
import { DeletePictureDocument, ProfilePicturesDocument } from './operations.generated.ts';

/** A user's uploads, for themselves and for moderators. */
export function Pictures({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(ProfilePicturesDocument, { address }, (data) => data.user?.images);
  const deletePicture = useDecision(DeletePictureDocument);
  return (
    <PagedList list={list} empty={<Empty icon={Image} title="No uploaded pictures" />}>
      {(pictures) => (
        <ul className="card-grid">
          {pictures.map(({ id, url, smallUrl, createdAt }) => (
            <li key={id} className="stack tight">
              <img
                className="uploaded-picture"
                src={smallUrl}
                alt={`Uploaded ${formatDateTime(createdAt)}`}
                loading="lazy"
              />
              <ConfirmButton
                label="Delete"
                small
                icon={Trash2}
                title="Delete this picture?"
                confirm="Delete"
                danger
                onConfirm={() => deletePicture({ url }, 'The picture is deleted.')}
              >
                <p>Whatever uses it shows a pattern in its place. This cannot be undone.</p>
              </ConfirmButton>
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
