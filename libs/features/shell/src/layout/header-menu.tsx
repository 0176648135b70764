import './header-menu.css';

import { Button, Group, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';
import { isCurrent, type MenuSection } from './menu';

const lookOf = (isActive: boolean) =>
  isActive ? { variant: 'light' } : { variant: 'subtle', color: 'gray', c: 'var(--mantine-color-text)' };

/** The admin's menu: the first section across the header, and the rest under «Другое». */
export default function HeaderMenu({ sections: [first, ...others] }: { sections: MenuSection[] }) {
  const { pathname } = useLocation();
  return (
    <Group
      component="nav"
      className="header-menu"
      aria-label="Главное меню"
      gap={2}
      flex={1}
      wrap="nowrap"
      visibleFrom="md"
    >
      {first?.items.map((item) => (
        <Button
          key={item.to}
          component={Link}
          to={item.to}
          px="sm"
          aria-current={isCurrent(item, pathname) && 'page'}
          {...lookOf(isCurrent(item, pathname))}
        >
          {item.label}
        </Button>
      ))}
      <Menu position="bottom" shadow="md">
        <Menu.Target>
          <Button
            px="sm"
            rightSection={<IconChevronDown size={14} aria-hidden />}
            {...lookOf(others.flatMap(({ items }) => items).some((item) => isCurrent(item, pathname)))}
          >
            Другое
          </Button>
        </Menu.Target>
        <Menu.Dropdown p="xs" mah="calc(100vh - 70px)" style={{ overflowY: 'auto' }}>
          <div className="header-menu-columns">
            {others.map(({ title, items }) => (
              <div key={title} role="group" aria-label={title}>
                <Menu.Label aria-hidden>{title}</Menu.Label>
                {items.map(({ to, label, external, icon: ItemIcon }) => (
                  <Menu.Item
                    key={to}
                    component={Link}
                    to={to}
                    reloadDocument={external}
                    leftSection={<ItemIcon size={16} aria-hidden />}
                  >
                    {label}
                  </Menu.Item>
                ))}
              </div>
            ))}
          </div>
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
