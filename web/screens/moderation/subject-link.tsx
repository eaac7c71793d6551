import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathOf } from '../../moderation/subjects.ts';
import { sentenceCase, shortAddress, userName } from '../../text/names.ts';
import type { NamedSubjectFragment } from './operations.generated.ts';

export function SubjectLink({ subject }: { subject: NamedSubjectFragment }): ReactNode {
  const { kind, key, card, encounter, adventure, user } = subject;
  const byNumber = `${sentenceCase(kind)} ${kind === 'USER' ? shortAddress(key) : key}`;
  const thing = card ?? encounter ?? adventure;
  if (!thing && !user) return `${byNumber} (deleted)`;
  return (
    <Link to={pathOf(subject)} className="plain-link">
      {user ? userName(user) : (thing?.name ?? byNumber)}
    </Link>
  );
}
