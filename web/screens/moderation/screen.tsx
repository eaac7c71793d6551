import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Page } from '../../components/page.tsx';
import { Empty } from '../../components/states.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { hasRole, isModerator, useViewer } from '../../session/viewer.ts';
import { oneOf } from '../../state/url-values.ts';
import { AuditLog } from './audit-log.tsx';
import { Cases } from './cases.tsx';
import { Grants } from './grants.tsx';
import { HiddenThings } from './hidden-things.tsx';
import { Roles } from './roles.tsx';
import { SuspendedUsers } from './suspended-users.tsx';
import { Verdicts } from './verdicts.tsx';
import './moderation.css';

const MODERATOR_TABS = { cases: 'Cases', hidden: 'Hidden', suspended: 'Suspended', audit: 'Audit log' };
const ADMIN_TABS = { ...MODERATOR_TABS, roles: 'Roles', verdicts: 'Verdicts', grants: 'Grants' };
const CONTENTS = {
  cases: Cases,
  hidden: HiddenThings,
  suspended: SuspendedUsers,
  audit: AuditLog,
  roles: Roles,
  verdicts: Verdicts,
  grants: Grants,
};

export function Component(): ReactNode {
  const viewer = useViewer();
  const [params] = useSearchParams();
  if (!isModerator(viewer))
    return (
      <Page title="Moderation" width="slim">
        <Empty icon={ShieldOff} title="This screen is for moderators and admins" />
      </Page>
    );
  const tabs = hasRole(viewer, 'ADMIN') ? ADMIN_TABS : MODERATOR_TABS;
  const tab = oneOf(params.get('tab'), tabs) ?? 'cases';
  const Content = CONTENTS[tab];
  return (
    <Page title="Moderation" lead="Every decision here goes into the audit log.">
      <Tabs label="Moderation" tabs={tabs} current={tab} />
      <Content />
    </Page>
  );
}
