import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useViewer } from './viewer.ts';

/** The sign-in screen, which leads back to where the user is now. */
export function useSignInPath(): string {
  const { pathname, search } = useLocation();
  if (pathname === '/sign-in') return pathname + search;
  return `/sign-in?${new URLSearchParams({ next: pathname + search })}`;
}

export function RequireSignIn(): ReactNode {
  const signInPath = useSignInPath();
  return useViewer() ? <Outlet /> : <Navigate to={signInPath} replace />;
}
