import { Page, Panel } from '@dopusk/ui';
import { Box, Button } from '@mantine/core';
import { reloadPage, useSignOut } from '../session/sign-out';
import { TwoFactor } from './two-factor';

/** Stands in for the whole app until a member of staff has the second factor that the centre requires. */
export default function EnrolmentGate() {
  const signOut = useSignOut();
  return (
    <Box component="main" maw={560} mx="auto">
      <Page
        title="Включите двухэтапный вход"
        description="Администратор сделал его обязательным для сотрудников центра. После настройки откроется кабинет."
      >
        <Panel>
          <TwoFactor onDone={reloadPage} />
        </Panel>
        <Button variant="subtle" onClick={() => void signOut()}>
          Выйти из аккаунта
        </Button>
      </Page>
    </Box>
  );
}
