import { useGetPublicSettingsQuery } from '@dopusk/api-client/platform';
import { useGetCurrentUserQuery } from '@dopusk/api-client/session';
import { admits, matchRoute } from '@dopusk/roles';
import { Loaded, Loading } from '@dopusk/ui';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { MainLayout } from '../layout/main-layout';
import type { Menu } from '../layout/menu';
import { CentreContext, useCentre, UserContext, useUser } from '../session/session-context';
import { reloadPage, useSignOut } from '../session/sign-out';
import { Pages } from './pages';
import type { AnyScreens } from './screens';
import { usePageChrome } from './use-page-chrome';

interface PrivateAppProps {
  screens: AnyScreens;
  menu: Menu;
}

function SignedIn({ screens, menu }: PrivateAppProps) {
  const user = useUser();
  const signOut = useSignOut();
  const route = matchRoute(useLocation().pathname);
  const isForeign = route !== undefined && !admits(route, user);
  const isPublic = route?.roles === 'public';
  usePageChrome(useCentre().name, user.roles.length > 0);

  useEffect(() => {
    if (isForeign) void signOut();
    // Another app shows the public pages, and only the server can send it.
    else if (isPublic) reloadPage();
  }, [isForeign, isPublic, signOut]);

  if (isForeign || isPublic) return <Loading />;
  return (
    <MainLayout items={menu(user)} bare={route?.ownHeader}>
      <Pages screens={screens} />
    </MainLayout>
  );
}

export function PrivateApp(props: PrivateAppProps) {
  const centreQuery = useGetPublicSettingsQuery();
  const userQuery = useGetCurrentUserQuery();
  return (
    <Loaded query={userQuery}>
      {(user) => (
        <Loaded query={centreQuery}>
          {(centre) => (
            <CentreContext value={centre}>
              <UserContext value={user}>
                <SignedIn {...props} />
              </UserContext>
            </CentreContext>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
