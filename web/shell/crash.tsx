import { connected, reportConnectionLost, serverAnswers } from '../api/connection.ts';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button } from '../components/button.tsx';
import { Empty } from '../components/states.tsx';

/** Shown when a screen throws, or its script does not load, as after an upgrade of the server. */
export function Crash(): ReactNode {
  // A browser does not ask again for a script that it failed to get, so the page loads afresh once the server is back.
  useEffect(() => {
    void serverAnswers().then((answers) => answers || reportConnectionLost());
    return connected.subscribe(() => connected.get() && location.reload());
  }, []);

  return (
    <div className="page" role="alert">
      <Empty icon={TriangleAlert} title="This screen could not be shown">
        <p>The server may be out of reach, or have a newer version. Your unsaved work is kept.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Empty>
    </div>
  );
}
