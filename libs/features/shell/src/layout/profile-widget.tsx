import { firstRole, HEADER_NAME_LIMIT, pathTo, ROLE_TITLES } from '@dopusk/roles';
import { Truncated } from '@dopusk/ui';
import { Anchor, Avatar, Box, Group, Menu, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAt, IconKey, IconLogout, IconUserEdit } from '@tabler/icons-react';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'react-router-dom';
import type { AccountTopic } from '../account/account-dialog';
import { useCan, useUser } from '../session/session-context';
import { useSignOut } from '../session/sign-out';
import { displayName } from './display-name';

const AccountDialog = lazy(() => import('../account/account-dialog'));

const SIGN_OUT = 'Выйти из аккаунта';

function SourcePassword({ password }: { password: string }) {
  const [isShown, { toggle }] = useDisclosure();
  return (
    <Menu.Item
      closeMenuOnClick={false}
      onClick={toggle}
      rightSection={
        <Text size="sm" c="brand">
          {isShown ? 'Скрыть' : 'Показать'}
        </Text>
      }
    >
      Пароль: {isShown ? password : '••••••••'}
    </Menu.Item>
  );
}

export function ProfileWidget() {
  const user = useUser();
  const signOut = useSignOut();
  const ownsCompany = useCan('ownCompany');
  const editsProfile = useCan('editOwnProfile');
  const name = displayName(user);
  const [topic, setTopic] = useState<AccountTopic | null>(null);
  return (
    <Group ml="auto" gap="xs" wrap="nowrap" flex="none">
      <Menu trigger="click-hover" position="bottom-end" width={270} shadow="md" closeDelay={250}>
        <Box ta="right" visibleFrom="sm">
          <Text size="sm" fw={500} lh={1.25}>
            <Truncated text={name} limit={HEADER_NAME_LIMIT} />
          </Text>
          {ownsCompany ? (
            <Anchor component="button" size="xs" display="block" ml="auto" onClick={() => void signOut()}>
              {SIGN_OUT}
            </Anchor>
          ) : (
            <Text size="xs" c="dimmed">
              <Truncated text={user.work_position ?? ROLE_TITLES[firstRole(user) ?? 'learner']} limit={30} />
            </Text>
          )}
        </Box>
        <Menu.Target>
          <UnstyledButton aria-label={`Профиль: ${name}`} bdrs="xl">
            <Avatar name={name} color="brand" size={40} />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Box px="sm" py={6}>
            <Text size="sm" fw={500}>
              {name}
            </Text>
            <Text size="sm" c="dimmed">
              Логин: {user.convenient_login}
            </Text>
          </Box>
          {user.source_password && <SourcePassword password={user.source_password} />}
          <Menu.Divider />
          {editsProfile && user.manager_id && (
            <Menu.Item
              component={Link}
              to={pathTo('managerEdit', { manager_id: user.manager_id })}
              leftSection={<IconUserEdit size={16} aria-hidden />}
            >
              Редактирование профиля
            </Menu.Item>
          )}
          <Menu.Item onClick={() => setTopic('password')} leftSection={<IconKey size={16} aria-hidden />}>
            Сменить пароль
          </Menu.Item>
          <Menu.Item onClick={() => setTopic('contacts')} leftSection={<IconAt size={16} aria-hidden />}>
            Почта и телефон
          </Menu.Item>
          <Menu.Item onClick={() => void signOut()} leftSection={<IconLogout size={16} aria-hidden />}>
            {SIGN_OUT}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Suspense>{topic && <AccountDialog topic={topic} onClose={() => setTopic(null)} />}</Suspense>
    </Group>
  );
}
