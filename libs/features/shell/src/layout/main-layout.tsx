import { SLIDE_MENU_MS, startPath } from '@dopusk/roles';
import { AppShell, Box, Burger, Group, NavLink } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useCan, useUser } from '../session/session-context';
import { Brand } from './brand';
import { isCurrent, type MenuItem } from './menu';
import { ProfileWidget } from './profile-widget';
import { SupportContacts } from './support-contacts';

/** A longer menu is set closer, so that a laptop's screen holds it. */
const ROOMY_ITEMS = 12;

const HeaderMenu = lazy(() => import('./header-menu'));

interface MainLayoutProps {
  items: MenuItem[];
  bare?: boolean;
  search?: ReactNode;
  bell?: ReactNode;
  children: ReactNode;
}

/** The admin has a menu in the header, everyone else a sidebar. On a narrow screen both slide out. */
export function MainLayout({ items, bare, search, bell, children }: MainLayoutProps) {
  const user = useUser();
  const hasHeaderMenu = useCan('adminHeader');
  const { pathname } = useLocation();
  const [isOpen, { toggle, close }] = useDisclosure();
  const isWide = useMediaQuery('(min-width: 62em)', false, { getInitialValueInEffect: false });
  const navbar = { width: 232, breakpoint: 'md', collapsed: { mobile: !isOpen, desktop: hasHeaderMenu } };
  return (
    <AppShell disabled={bare} header={{ height: 60 }} navbar={navbar} transitionDuration={SLIDE_MENU_MS}>
      <AppShell.Header>
        <Group h="100%" px={{ base: 'sm', md: 'lg' }} gap="sm" wrap="nowrap">
          <Burger
            opened={isOpen}
            onClick={toggle}
            hiddenFrom="md"
            size="sm"
            p={8}
            w={36}
            h={36}
            aria-label="Меню"
            aria-expanded={isOpen}
          />
          <Brand to={startPath(user)} />
          <Suspense fallback={<Box flex={1} />}>{hasHeaderMenu && <HeaderMenu items={items} />}</Suspense>
          {search}
          <ProfileWidget bell={bell} />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar
        p="sm"
        style={{ overflowY: 'auto' }}
        aria-label="Разделы"
        inert={isWide ? hasHeaderMenu : !isOpen}
      >
        {items.map((item) => (
          <NavLink
            key={item.to}
            component={Link}
            to={item.to}
            reloadDocument={item.external}
            label={item.label}
            leftSection={<item.icon size={20} stroke={1.6} aria-hidden />}
            aria-current={isCurrent(item, pathname) && 'page'}
            onClick={close}
            bdrs="md"
            py={{ base: 10, md: items.length > ROOMY_ITEMS ? 6 : 10 }}
            flex="none"
          />
        ))}
        <Box mt="auto" p="sm">
          <SupportContacts />
        </Box>
      </AppShell.Navbar>
      <AppShell.Main>{children}</AppShell.Main>
    </AppShell>
  );
}
