import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { connected } from '../api/connection.ts';
import { useStore } from '../state/store.ts';

export function Banners(): ReactNode {
  const isConnected = useStore(connected);
  return (
    <div className="banners" role="status">
      {!isConnected && (
        <p>
          <WifiOff /> The connection to the server is lost. Reconnecting…
        </p>
      )}
    </div>
  );
}
