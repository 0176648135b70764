import { Notice } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';

export function Crash() {
  return (
    <main>
      <Notice
        isPage
        icon={IconAlertTriangle}
        color="red"
        title="Страница не открылась"
        text="Возможно, пропала связь или вышла новая версия. Обновите страницу."
        action={<Button onClick={() => window.location.reload()}>Обновить</Button>}
      />
    </main>
  );
}
