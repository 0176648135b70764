import './header-menu.css';

import { Button, Group, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';
import { isCurrent, type MenuItem } from './menu';

const lookOf = (isActive: boolean) => (isActive ? { variant: 'light' } : { variant: 'subtle', color: 'dark' });

/** The admin's menu, across the header. */
export default function HeaderMenu({ items }: { items: MenuItem[] }) {
  const { pathname } = useLocation();
  const others = items.filter((item) => item.secondary);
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
      {items
        .filter((item) => !item.secondary)
        .map((item) => (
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
            {...lookOf(others.some((item) => isCurrent(item, pathname)))}
          >
            Другое
          </Button>
        </Menu.Target>
        {/* One column would not fit a laptop's screen. */}
        <Menu.Dropdown
          display="grid"
          mah="calc(100vh - 70px)"
          style={{ grid: `repeat(${Math.ceil(others.length / 2)}, auto) / auto-flow max-content`, overflowY: 'auto' }}
        >
          {others.map(({ to, label, external, icon: ItemIcon }) => (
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
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
