import { useGetPublicSettingsQuery } from '@dopusk/api-client/platform';
import { Loaded } from '@dopusk/ui';
import { Box, Flex } from '@mantine/core';
import { PublicFooter, PublicHeader } from '../layout/public-frame';
import { CentreContext, useCentre } from '../session/session-context';
import { Pages } from './pages';
import type { AnyScreens } from './screens';
import { usePageChrome } from './use-page-chrome';

function PublicLayout({ screens }: { screens: AnyScreens }) {
  const centre = useCentre();
  usePageChrome(centre.name, false);
  return (
    <Flex direction="column" mih="100dvh">
      <PublicHeader />
      <Box component="main" flex={1}>
        <Pages screens={screens} />
      </Box>
      <PublicFooter />
    </Flex>
  );
}

export function PublicApp({ screens }: { screens: AnyScreens }) {
  return (
    <Loaded query={useGetPublicSettingsQuery()}>
      {(centre) => (
        <CentreContext value={centre}>
          <PublicLayout screens={screens} />
        </CentreContext>
      )}
    </Loaded>
  );
}
