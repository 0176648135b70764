import { Box, NavLink, Text } from '@mantine/core';
import { Link, useLocation } from 'react-router-dom';
import { isCurrent, type MenuSection } from './menu';

/** A menu of several sections is set closer, so that a laptop's screen holds it. */
export function SideMenu({ sections, onChoose }: { sections: MenuSection[]; onChoose: () => void }) {
  const { pathname } = useLocation();
  return sections.map(({ title, items }, place) => (
    <Box key={place} role={title && 'group'} aria-label={title} mt={place > 0 ? 10 : 0}>
      {title && (
        <Text size="xs" c="dimmed" fw={500} px="sm" pb={2} aria-hidden>
          {title}
        </Text>
      )}
      {items.map((item) => (
        <NavLink
          key={item.to}
          component={Link}
          to={item.to}
          reloadDocument={item.external}
          label={item.label}
          leftSection={<item.icon size={20} stroke={1.6} aria-hidden />}
          aria-current={isCurrent(item, pathname) && 'page'}
          onClick={onChoose}
          bdrs="md"
          py={{ base: 10, md: sections.length > 1 ? 2 : 10 }}
        />
      ))}
    </Box>
  ));
}
