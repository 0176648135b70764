import { Button, Group, Modal, Text } from '@mantine/core';
import { createContext, use } from 'react';
import type { FormState } from './use-api-form';

/** The forms that warn before they are left. A dialog keeps its own apart from the page's. */
export const GuardedForms = createContext(new Set<FormState>());

export const hasUnsaved = (forms: Set<FormState>) => [...forms].some((form) => form.hasUnsavedChanges());

/** For an action beside a form, which would otherwise go ahead without what is typed there. */
export function useHasUnsaved(): () => boolean {
  const forms = use(GuardedForms);
  return () => hasUnsaved(forms);
}

interface LeavingQuestionProps {
  opened: boolean;
  onStay: () => void;
  onLeave: () => void;
}

export function LeavingQuestion({ opened, onStay, onLeave }: LeavingQuestionProps) {
  return (
    <Modal opened={opened} onClose={onStay} title="Уйти без сохранения?">
      <Text>Несохранённые изменения пропадут.</Text>
      <Group mt="lg" gap="xs">
        <Button onClick={onStay}>Остаться</Button>
        <Button variant="default" onClick={onLeave}>
          Уйти
        </Button>
      </Group>
    </Modal>
  );
}
