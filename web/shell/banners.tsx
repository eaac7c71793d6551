import { useViewer } from '../session/viewer.ts';
import { Link } from 'react-router';
import { describeEnd } from '../text/durations.ts';
import { Ban, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { connected } from '../api/connection.ts';
import { useStore } from '../state/store.ts';

export function Banners(): ReactNode {
  const isConnected = useStore(connected);
  const viewer = useViewer();
  return (
    <div className="banners" role="status">
      {!isConnected && (
        <p>
          <WifiOff /> The connection to the server is lost. Reconnecting…
        </p>
      )}
      {viewer?.suspension && (
        <p>
          <Ban />
          <span>
            You are suspended {describeEnd(viewer.suspension.until)}.{' '}
            <Link to={`/users/${viewer.address}?tab=account`}>See why</Link>
          </span>
        </p>
      )}
    </div>
  );
}
