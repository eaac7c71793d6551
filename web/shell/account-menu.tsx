import { useMutation } from '@apollo/client/react';
import { SignOutDocument } from '../session/operations.generated.ts';
import { Check, ChevronDown, LogOut, Map, Plus, Settings, UserRound } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link, useNavigate } from 'react-router';
import { LinkButton } from '../components/button.tsx';
import { Avatar } from '../components/user-link.tsx';
import { demoTokens } from '../session/demo.ts';
import { useSignInPath } from '../session/require-sign-in.tsx';
import { session, setToken, walletTokenId } from '../session/session.ts';
import { useViewer } from '../session/viewer.ts';
import { useStore } from '../state/store.ts';
import { sentenceCase, userName } from '../text/names.ts';

export function AccountMenu(): ReactNode {
  const viewer = useViewer();
  const signInPath = useSignInPath();
  const navigate = useNavigate();
  const id = useId();
  const [revoke] = useMutation(SignOutDocument);
  if (!viewer)
    return (
      <LinkButton to={signInPath} variant="primary">
        Sign in
      </LinkButton>
    );

  async function signOut(): Promise<void> {
    // A pasted token may be in use elsewhere, so only a wallet's is ended. Signing out works without the server too.
    const tokenId = walletTokenId();
    if (tokenId) await revoke({ variables: { id: tokenId } }).catch(() => {});
    await navigate('/');
    setToken(undefined);
  }

  return (
    <>
      <button className="account-button" popoverTarget={id} aria-label={`Account: ${userName(viewer)}`}>
        <Avatar user={viewer} />
        <span className="truncate">{userName(viewer)}</span>
        <ChevronDown />
      </button>
      <nav
        id={id}
        popover="auto"
        className="menu"
        aria-label="Account"
        onClick={(event) => event.currentTarget.hidePopover()}
      >
        <Link to={`/users/${viewer.address}`}>
          <UserRound /> My profile
        </Link>
        <Link to="/cards/new">
          <Plus /> New card
        </Link>
        <Link to="/adventures/new">
          <Map /> New adventure
        </Link>
        <Link to={`/users/${viewer.address}?tab=account`}>
          <Settings /> Account and tokens
        </Link>
        <DemoUsers />
        <hr />
        <button onClick={() => void signOut()}>
          <LogOut /> Sign out
        </button>
      </nav>
    </>
  );
}

function DemoUsers(): ReactNode {
  const tokens = Object.entries(useStore(demoTokens));
  const { token: current } = useStore(session);
  if (tokens.length === 0) return null;
  return (
    <>
      <hr />
      <p className="eyebrow">Switch demo user</p>
      {tokens.map(([name, token]) => (
        <button key={name} aria-pressed={token === current} onClick={() => setToken(token)}>
          <Check /> {sentenceCase(name)}
        </button>
      ))}
    </>
  );
}
