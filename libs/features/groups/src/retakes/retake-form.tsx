import { useProposeRetakeQuery, useStartRetakeMutation, type RetakeProposal } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { CheckField, DialogButton, Form, Loaded, useApiForm } from '@dopusk/ui';
import { Alert, Checkbox, Text } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { PERIOD_RULES, PeriodFields } from '../dates/period-fields';
import { useGroupPath } from '../use-group-path';

function RetakeForm({ groupId, proposal: loaded }: { groupId: number; proposal: RetakeProposal }) {
  const [proposal] = useState(loaded);
  const [start] = useStartRetakeMutation();
  const navigate = useNavigate();
  const groupPath = useGroupPath();
  const mayCharge = useCan('scheduleGroups');
  const form = useApiForm({
    initialValues: {
      learner_ids: proposal.learners.map(({ id }) => id),
      free: proposal.can_be_free,
      start_date: proposal.start_date,
      end_date: proposal.end_date,
    },
    rules: PERIOD_RULES,
    submit: (values) => start({ body: { ...values, edu_group_id: groupId } }),
    onDone({ bid_id, edu_group_id }) {
      if (!edu_group_id) return navigate(pathTo('checkout', { order_id: bid_id }));
      return navigate(groupPath(edu_group_id) ?? pathTo('bid', { bid_id }));
    },
  });
  const { learner_ids, free, end_date } = form.values;
  const toggle = (id: number) =>
    learner_ids.includes(id) ? learner_ids.filter((each) => each !== id) : [...learner_ids, id];
  const lastDays = proposal.learners.flatMap(({ id, retake_by }) => (learner_ids.includes(id) && retake_by) || []);
  const [lastDay] = lastDays.sort();
  return (
    <Form
      form={form}
      submitLabel={free ? 'Начать пересдачу' : 'Перейти к оформлению'}
      submitDisabled={learner_ids.length === 0}
      warnsOnLeave={false}
    >
      <Text size="sm">Пересдача — отдельная заявка с новыми попытками. Прежний результат остаётся как есть.</Text>
      {proposal.learners.map(({ id, name, retake_by }) => (
        <Checkbox
          key={id}
          label={name}
          description={retake_by && `Пересдать до ${formatDate(retake_by)}`}
          checked={learner_ids.includes(id)}
          onChange={() => form.set('learner_ids', toggle(id))}
        />
      ))}
      {mayCharge && (
        <CheckField
          label="Бесплатно"
          description="Иначе — по обычной цене, с датами после оплаты"
          {...form.field('free')}
        />
      )}
      {free && <PeriodFields form={form} />}
      {free && lastDay && end_date > lastDay && (
        <Alert role="status" color="yellow">
          Пересдача закончится позже {formatDate(lastDay)}, а на неё даётся 30 дней.
        </Alert>
      )}
    </Form>
  );
}

function Proposal({ groupId }: { groupId: number }) {
  return (
    <Loaded query={useProposeRetakeQuery({ eduGroupId: groupId })}>
      {(proposal) => <RetakeForm groupId={groupId} proposal={proposal} />}
    </Loaded>
  );
}

export function RetakeButton({ groupId }: { groupId: number }) {
  return (
    <DialogButton variant="default" label="Назначить пересдачу">
      {() => <Proposal groupId={groupId} />}
    </DialogButton>
  );
}
