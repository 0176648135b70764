import { pathTo } from '@dopusk/roles';
import { Notice } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';

export function NotFound() {
  const home = (
    <Button component="a" href={pathTo('home')}>
      На главную
    </Button>
  );
  return (
    <Notice
      isPage
      icon={IconMapOff}
      title="404"
      text="Такой страницы нет. Возможно, в адресе опечатка или ссылка устарела."
      action={home}
    />
  );
}
