import { startPath } from '@dopusk/roles';
import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useUser } from '../session/session-context';
import { Brand } from './brand';
import { ProfileWidget } from './profile-widget';

/** The bar of a page that has no menu. With no content of its own, it shows the centre and the user. */
export function OwnHeader({ children }: { children?: ReactNode }) {
  const user = useUser();
  return (
    <Group
      h={60}
      px="md"
      bg="white"
      pos="sticky"
      top={0}
      justify="space-between"
      wrap="nowrap"
      style={{ zIndex: 100, borderBottom: '1px solid var(--line)' }}
    >
      {children ?? (
        <>
          <Brand to={startPath(user)} />
          <ProfileWidget />
        </>
      )}
    </Group>
  );
}
