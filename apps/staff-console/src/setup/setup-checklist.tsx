import {
  useDismissSetupChecklistMutation,
  useGetSetupChecklistQuery,
  type SetupStep,
} from '@dopusk/api-client/monitoring';
import { ConfirmButton, LinkButton, Panel } from '@dopusk/ui';
import { Box, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheckFilled } from '@tabler/icons-react';

function Step({ step: { title, advice, link }, isNext }: { step: SetupStep; isNext: boolean }) {
  return (
    <Group component="li" justify="space-between" gap="xs">
      <Box flex="1 1 280px">
        <Text fw={600}>{title}</Text>
        <Text size="sm" c="dimmed">
          {advice}
        </Text>
      </Box>
      <LinkButton to={link.path} variant={isNext ? 'filled' : 'default'} miw={200}>
        {link.label}
      </LinkButton>
    </Group>
  );
}

function DoneSteps({ steps }: { steps: SetupStep[] }) {
  return (
    <Group component="ul" aria-label="Готово" gap="xs" m={0} p={0} style={{ columnGap: 20 }}>
      {steps.map(({ key, title }) => (
        <Group key={key} component="li" gap={6} fz="sm" c="dimmed">
          <IconCircleCheckFilled size={18} color="var(--mantine-primary-color-filled)" aria-hidden />
          {title}
        </Group>
      ))}
    </Group>
  );
}

/** What a new centre has yet to do. The start page is of use without it, so it shows no loading or failure. */
export function SetupChecklist() {
  const { data } = useGetSetupChecklistQuery();
  const [dismiss] = useDismissSetupChecklistMutation();
  if (!data?.is_shown) return null;
  const { steps } = data;
  const done = steps.filter((step) => step.is_done);
  return (
    <Panel
      title="Подготовка к работе"
      description={`Готово ${done.length} из ${steps.length}. Список исчезнет, когда всё будет сделано.`}
      actions={
        <ConfirmButton
          label="Скрыть список"
          question="Скрыть «Подготовку к работе»?"
          consequence="Список исчезнет у всех администраторов и не вернётся. О почте, копиях и обработчике задач по-прежнему сообщит «Состояние системы»."
          button={{ variant: 'subtle' }}
          onConfirm={() => dismiss().unwrap()}
        />
      }
    >
      {done.length > 0 && <DoneSteps steps={done} />}
      <Stack component="ol" gap="sm" m={0} p={0}>
        {steps
          .filter((step) => !step.is_done)
          .map((step, index) => (
            <Step key={step.key} step={step} isNext={index === 0} />
          ))}
      </Stack>
    </Panel>
  );
}
