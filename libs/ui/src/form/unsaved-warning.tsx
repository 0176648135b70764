import { Button, Group, Modal, Text } from '@mantine/core';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import type { FormState } from './use-api-form';

export function UnsavedWarning({ form, followsQuery }: { form: FormState; followsQuery?: boolean }) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      (currentLocation.pathname !== nextLocation.pathname ||
        (followsQuery === true && currentLocation.search !== nextLocation.search)) &&
      form.hasUnsavedChanges(),
  );
  useBeforeUnload((event) => {
    if (form.hasUnsavedChanges()) event.preventDefault();
  });
  return (
    <Modal opened={blocker.state === 'blocked'} onClose={() => blocker.reset?.()} title="Уйти без сохранения?">
      <Text>Изменения на этой странице пропадут.</Text>
      <Group mt="lg" gap="xs">
        <Button onClick={() => blocker.reset?.()}>Остаться</Button>
        <Button variant="default" onClick={() => blocker.proceed?.()}>
          Уйти
        </Button>
      </Group>
    </Modal>
  );
}
