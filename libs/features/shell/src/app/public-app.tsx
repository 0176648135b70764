import { useGetPublicSettingsQuery } from '@dopusk/api-client/platform';
import { pathTo } from '@dopusk/roles';
import { Loaded } from '@dopusk/ui';
import { Box, Button, Container, Flex, Group, Text } from '@mantine/core';
import { useLocation } from 'react-router-dom';
import { Brand } from '../layout/brand';
import { SupportContacts } from '../layout/support-contacts';
import { CentreContext, useCentre } from '../session/session-context';
import { Pages } from './pages';
import type { AnyScreens } from './screens';
import { usePageChrome } from './use-page-chrome';

function PublicLayout({ screens }: { screens: AnyScreens }) {
  const centre = useCentre();
  const isAuthPage = useLocation().pathname.startsWith(pathTo('auth'));
  usePageChrome(centre.name, false);
  return (
    <Flex direction="column" mih="100dvh">
      <Box component="header" style={{ borderBottom: '1px solid var(--line)' }}>
        <Container component={Group} h={60} style={{ justifyContent: 'space-between', flexWrap: 'nowrap' }}>
          <Brand to={pathTo('home')} />
          {!isAuthPage && (
            <Button component="a" href={pathTo('auth')} variant="default">
              Войти
            </Button>
          )}
        </Container>
      </Box>
      <Box component="main" flex={1}>
        <Pages screens={screens} />
      </Box>
      <Box component="footer" bg="var(--page-grey)" py="lg">
        <Container>
          <Group justify="space-between" align="flex-start">
            <Text size="sm" c="dimmed" maw={520}>
              {[
                centre.full_name,
                centre.licence_number && `Лицензия № ${centre.licence_number}`,
                centre.support_address,
              ]
                .filter(Boolean)
                .join('. ')}
            </Text>
            <SupportContacts />
          </Group>
        </Container>
      </Box>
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
