import { SLIDE_MENU_MS, startPath } from '@dopusk/roles';
import { AppShell, Box, Burger, Group } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { lazy, Suspense, type ReactNode } from 'react';
import { useCan, useUser } from '../session/session-context';
import { Brand } from './brand';
import { MainContent, SkipLink } from './main-content';
import type { MenuSection } from './menu';
import { ProfileWidget } from './profile-widget';
import { SideMenu } from './side-menu';
import { SupportContacts } from './support-contacts';

const HeaderMenu = lazy(() => import('./header-menu'));

interface MainLayoutProps {
  sections: MenuSection[];
  bare?: boolean;
  search?: ReactNode;
  bell?: ReactNode;
  children: ReactNode;
}

/** The admin has a menu in the header, everyone else a sidebar. On a narrow screen both slide out. */
export function MainLayout({ sections, bare, search, bell, children }: MainLayoutProps) {
  const user = useUser();
  const hasHeaderMenu = useCan('adminHeader');
  const hasSidebar = useCan('sidebarDesign');
  const [isOpen, { toggle, close }] = useDisclosure();
  const isWide = useMediaQuery('(min-width: 62em)', false, { getInitialValueInEffect: false });
  const navbar = { width: 232, breakpoint: 'md', collapsed: { mobile: !isOpen, desktop: !hasSidebar } };
  return (
    <AppShell disabled={bare} header={{ height: 60 }} navbar={navbar} transitionDuration={SLIDE_MENU_MS}>
      <AppShell.Header>
        <SkipLink />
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
          <Suspense fallback={<Box flex={1} />}>{hasHeaderMenu && <HeaderMenu sections={sections} />}</Suspense>
          {search}
          <ProfileWidget bell={bell} />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="sm" style={{ overflowY: 'auto' }} aria-label="Разделы" inert={isWide ? !hasSidebar : !isOpen}>
        <SideMenu sections={sections} onChoose={close} />
        <Box mt="auto" p="sm">
          <SupportContacts />
        </Box>
      </AppShell.Navbar>
      <MainContent>{children}</MainContent>
    </AppShell>
  );
}
