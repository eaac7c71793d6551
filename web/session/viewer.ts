import { bech32 } from '@scure/base';
import { createContext, use } from 'react';
import type { Role, SessionQuery } from './operations.generated.ts';

export type Viewer = NonNullable<SessionQuery['viewer']>;
export type Rules = SessionQuery['rules'];

/** The shell shows no screen before it has this. */
export const SessionContext = createContext<SessionQuery | undefined>(undefined);

/** Null for a guest. */
export function useViewer(): Viewer | null {
  return use(SessionContext)?.viewer ?? null;
}

/** For a screen whose route is under `RequireSignIn`. */
export function useSignedInViewer(): Viewer {
  const viewer = useViewer();
  if (!viewer) throw new Error('This screen needs a signed-in user.');
  return viewer;
}

export function useRules(): Rules {
  const rules = use(SessionContext)?.rules;
  if (!rules) throw new Error('The rules are known only inside a screen.');
  return rules;
}

/** A suspended user's roles give them nothing. */
export function hasRole(viewer: Viewer | null, role: Role): boolean {
  return viewer !== null && !viewer.suspension && viewer.roles.includes(role);
}

export function isModerator(viewer: Viewer | null): boolean {
  return hasRole(viewer, 'MODERATOR') || hasRole(viewer, 'ADMIN');
}

/** The variables of an operation that asks about the viewer with `(user: $me) @include(if: $signedIn)`. */
export function useViewerVariables(): { me: string; signedIn: boolean } {
  const viewer = useViewer();
  // The API checks a variable even if every field with it is skipped, so a guest sends a valid address of nobody's.
  const nobody = bech32.encode(useRules().addressPrefix, bech32.toWords(new Uint8Array(20)));
  return { me: viewer?.address ?? nobody, signedIn: viewer !== null };
}
