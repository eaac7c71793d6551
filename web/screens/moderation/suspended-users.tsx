import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { UserLink } from '../../components/user-link.tsx';
import { ReinstateButton } from '../../moderation/suspension-buttons.tsx';
import { describeEnd } from '../../text/durations.ts';
import { SuspendedUsersDocument } from './operations.generated.ts';

export function SuspendedUsers(): ReactNode {
  const list = usePagedQuery(SuspendedUsersDocument, {}, (data) => data.users);
  return (
    <PagedList list={list} empty={<Empty icon={ShieldCheck} title="Nobody is suspended" />}>
      {(users) => (
        <ul className="rows panel">
          {users.map((user) => (
            <li key={user.id}>
              <div className="grow">
                <UserLink user={user} />
                {user.suspension && (
                  <p className="soft small">
                    Suspended {describeEnd(user.suspension.until)}: {user.suspension.reason}
                  </p>
                )}
              </div>
              <ReinstateButton user={user} />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
