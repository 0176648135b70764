import { useGetPublicSettingsQuery } from '@dopusk/api-client/platform';
import { useGetCurrentUserQuery, type CurrentUser } from '@dopusk/api-client/session';
import { admits, hasRole, matchRoute, startPath, STUDENTS } from '@dopusk/roles';
import { Loaded, Loading } from '@dopusk/ui';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useDeviceCopy } from '../device/device-copy';
import { useDeviceOwner } from '../device/device-owner';
import { MainLayout } from '../layout/main-layout';
import type { Menu } from '../layout/menu';
import { CentreContext, useCentre, UserContext, useUser } from '../session/session-context';
import { loadPage, reloadPage, useSignOut } from '../session/sign-out';
import { Pages } from './pages';
import type { AnyScreens } from './screens';
import { usePageChrome } from './use-page-chrome';

const EnrolmentGate = lazy(() => import('../account/enrolment-gate'));

interface PrivateAppProps {
  search?: ReactNode;
  screens: AnyScreens;
  menu: Menu;
  bell?: ReactNode;
  /** Runs behind every screen. */
  children?: ReactNode;
}

/** Only those who study need the app with no network, and their password and contacts stay off the device. */
const keptOf = (user: CurrentUser): CurrentUser | undefined =>
  hasRole(user, STUDENTS)
    ? { ...user, source_password: null, email: null, phone: null, user_email: null, user_phone: null }
    : undefined;

function SignedIn({ screens, menu, search, bell, children }: PrivateAppProps) {
  const user = useUser();
  const start = startPath(user);
  const signOut = useSignOut();
  const route = matchRoute(useLocation().pathname);
  const isForeign = route !== undefined && !admits(route, user);
  const isPublic = route?.roles === 'public';
  // Kept until the next load, so that the recovery codes stay on screen after enrolling.
  const [mustEnrol] = useState(user.must_enrol);
  usePageChrome(useCentre().name, user.roles.length > 0);

  useEffect(() => {
    if (isForeign) void signOut().then((isLeaving) => isLeaving || loadPage(start));
    // Another app shows the public pages, and only the server can send it.
    else if (isPublic) reloadPage();
  }, [isForeign, isPublic, signOut, start]);

  if (isForeign || isPublic) return <Loading />;
  if (mustEnrol) {
    return (
      <Suspense fallback={<Loading />}>
        <EnrolmentGate />
      </Suspense>
    );
  }
  return (
    <MainLayout sections={menu(user)} bare={route?.ownHeader} search={search} bell={bell}>
      <Pages screens={screens} start={start} />
      {children}
    </MainLayout>
  );
}

export function PrivateApp(props: PrivateAppProps) {
  const liveUser = useGetCurrentUserQuery();
  useDeviceOwner(liveUser.currentData?.id);
  const userQuery = useDeviceCopy('user', liveUser, keptOf);
  // Named by the user, so that it is written after a new owner has cleared the device.
  const centreQuery = useDeviceCopy(
    `centre:${userQuery.currentData?.id}`,
    useGetPublicSettingsQuery(),
    (centre) => liveUser.currentData && centre,
  );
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
