import { Button, Group, Modal, Text } from '@mantine/core';
import { use } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { CanHoldNavigation } from './can-hold-navigation';
import type { FormState } from './use-api-form';

interface WarningProps {
  form: FormState;
  followsQuery?: boolean;
}

export function UnsavedWarning(props: WarningProps) {
  useBeforeUnload((event) => {
    if (props.form.hasUnsavedChanges()) event.preventDefault();
  });
  return use(CanHoldNavigation) && <LeavingDialog {...props} />;
}

function LeavingDialog({ form, followsQuery }: WarningProps) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      (currentLocation.pathname !== nextLocation.pathname ||
        (followsQuery === true && currentLocation.search !== nextLocation.search)) &&
      form.hasUnsavedChanges(),
  );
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
