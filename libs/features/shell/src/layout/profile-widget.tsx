import { firstRole, hasRole, HEADER_NAME_LIMIT, pathTo, ROLE_TITLES } from '@dopusk/roles';
import { Anchor, Avatar, Box, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconAt,
  IconBell,
  IconDevices,
  IconId,
  IconKey,
  IconLogout,
  IconShield,
  IconUserEdit,
} from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AccountTopic } from '../account/account-dialog';
import { useCan, useUser } from '../session/session-context';
import { useSignOut } from '../session/sign-out';
import { CornerMenu } from './corner-menu';
import { displayName } from './display-name';

const AccountDialog = lazy(() => import('../account/account-dialog'));

const SIGN_OUT = 'Выйти из аккаунта';

/** With the browser's own tooltip, which costs the learner's pages nothing. */
function Cut({ text, limit }: { text: string; limit: number }) {
  return text.length <= limit ? text : <span title={text}>{text.slice(0, limit).trimEnd()}…</span>;
}

function SourcePassword({ password }: { password: string }) {
  const [isShown, { toggle }] = useDisclosure();
  return (
    <button role="menuitem" onClick={toggle}>
      Пароль: {isShown ? password : '••••••••'}
      <Text span size="sm" c="brand" ml="auto">
        {isShown ? 'Скрыть' : 'Показать'}
      </Text>
    </button>
  );
}

function AccountItems({ onChoose }: { onChoose: (topic: AccountTopic | null) => void }) {
  const { source_password, manager_id } = useUser();
  const editsProfile = useCan('editOwnProfile');
  return (
    <>
      {source_password && <SourcePassword password={source_password} />}
      {editsProfile && manager_id && (
        <Link role="menuitem" to={pathTo('managerEdit', { manager_id })} onClick={() => onChoose(null)}>
          <IconUserEdit size={16} aria-hidden />
          Редактирование профиля
        </Link>
      )}
      <button role="menuitem" onClick={() => onChoose('password')}>
        <IconKey size={16} aria-hidden />
        Сменить пароль
      </button>
      <button role="menuitem" onClick={() => onChoose('twoFactor')}>
        <IconShield size={16} aria-hidden />
        Двухэтапный вход
      </button>
      <button role="menuitem" onClick={() => onChoose('sessions')}>
        <IconDevices size={16} aria-hidden />
        Устройства и сеансы
      </button>
      <button role="menuitem" onClick={() => onChoose('data')}>
        <IconId size={16} aria-hidden />
        Мои данные
      </button>
      <button role="menuitem" onClick={() => onChoose('contacts')}>
        <IconAt size={16} aria-hidden />
        Почта и телефон
      </button>
      <Link role="menuitem" to={pathTo('unsubscribe')} onClick={() => onChoose(null)}>
        <IconBell size={16} aria-hidden />
        Настройка уведомлений
      </Link>
    </>
  );
}

export function ProfileWidget({ bell }: { bell?: ReactNode }) {
  const user = useUser();
  const signOut = useSignOut();
  const mayOwnCompany = useCan('ownCompany') || hasRole(user, ['client']);
  const name = displayName(user);
  const [topic, setTopic] = useState<AccountTopic | null>(null);
  return (
    <Group ml="auto" gap="xs" wrap="nowrap" flex="none">
      <Suspense>{!user.in_class && bell}</Suspense>
      <Box className="profile-name" ta="right" visibleFrom="sm">
        <Text size="sm" fw={500} lh={1.25}>
          <Cut text={name} limit={HEADER_NAME_LIMIT} />
        </Text>
        {mayOwnCompany ? (
          <Anchor component="button" size="xs" display="block" ml="auto" onClick={() => void signOut()}>
            {SIGN_OUT}
          </Anchor>
        ) : (
          <Text size="xs" c="dimmed">
            <Cut text={user.work_position ?? ROLE_TITLES[firstRole(user) ?? 'learner']} limit={30} />
          </Text>
        )}
      </Box>
      <CornerMenu label={`Профиль: ${name}`} target={<Avatar name={name} color="brand" size={40} />}>
        {(close) => (
          <>
            <Box px="sm" py={6} mb={4} style={{ borderBottom: '1px solid var(--line)' }}>
              <Text size="sm" fw={500}>
                {name}
              </Text>
              <Text size="sm" c="dimmed">
                {user.in_class ? 'Вход по коду' : `Логин: ${user.convenient_login}`}
              </Text>
            </Box>
            {!user.in_class && (
              <AccountItems
                onChoose={(chosen) => {
                  close();
                  setTopic(chosen);
                }}
              />
            )}
            <button role="menuitem" onClick={() => void signOut()}>
              <IconLogout size={16} aria-hidden />
              {SIGN_OUT}
            </button>
          </>
        )}
      </CornerMenu>
      <Suspense>{topic && <AccountDialog topic={topic} onClose={() => setTopic(null)} />}</Suspense>
    </Group>
  );
}
