import { useCan } from '@dopusk/shell';
import { ActionIcon, Button, Kbd } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, Suspense, useState } from 'react';

const SearchDialog = lazy(() => import('./search-dialog'));

export function SearchButton() {
  const [isOpen, setOpen] = useState(false);
  const isCrowded = useCan('adminHeader');
  useWindowEvent('keydown', (event) => {
    // By the key's place, so that it works in the Russian layout. An editor may have taken it for a link.
    if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    setOpen(true);
  });
  const trigger = { 'aria-label': 'Поиск по всему', 'aria-keyshortcuts': 'Control+K', onClick: () => setOpen(true) };
  return (
    <>
      {!isCrowded && (
        <Button
          {...trigger}
          variant="default"
          visibleFrom="md"
          w={380}
          ml={52}
          c="dimmed"
          fw={400}
          leftSection={<IconSearch size={16} aria-hidden />}
          rightSection={<Kbd size="xs">Ctrl K</Kbd>}
          styles={{ label: { flex: 1 } }}
        >
          Компания, человек или номер
        </Button>
      )}
      <ActionIcon
        {...trigger}
        title="Поиск, Ctrl+K"
        variant="subtle"
        color="dark"
        size={36}
        flex="none"
        hiddenFrom={isCrowded ? undefined : 'md'}
      >
        <IconSearch size={20} stroke={1.6} aria-hidden />
      </ActionIcon>
      <Suspense>{isOpen && <SearchDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
