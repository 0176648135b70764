import {
  useRemoveGroupLearnerMutation,
  useSwapGroupLearnerMutation,
  type EduGroup,
  type GroupLearner,
} from '@dopusk/api-client/groups';
import { useListCompanyLearnersQuery } from '@dopusk/api-client/people';
import { fullName } from '@dopusk/ru';
import { ConfirmButton, DialogButton, Form, Picker, required, useApiForm } from '@dopusk/ui';

interface Props {
  group: EduGroup;
  learner: GroupLearner;
}

function SwapForm({ group, learner, close }: Props & { close: () => void }) {
  const [swap] = useSwapGroupLearnerMutation();
  const [remove] = useRemoveGroupLearnerMutation();
  const form = useApiForm({
    initialValues: { to_id: null as number | null },
    rules: { to_id: required() },
    submit: ({ to_id }) => swap({ id: group.id, fromId: learner.id, toId: to_id ?? 0 }),
    saved: 'Слушатель заменён',
    onDone: close,
  });
  function useEmployees(search: string) {
    const query = useListCompanyLearnersQuery({ id: group.company_id, search });
    const items = query.data?.items
      .filter(({ id }) => id !== learner.id)
      .map((each) => ({ id: each.id, name: [fullName(each), each.position].filter(Boolean).join(', ') }));
    return { ...query, data: items && { items }, currentData: undefined };
  }
  const removal = (
    <ConfirmButton
      destructive
      label="Убрать без замены"
      question={`Убрать из группы: ${fullName(learner)}?`}
      consequence="Место останется в заявке свободным: его можно занять позже или отменить через менеджера."
      onConfirm={() => remove({ id: group.id, learnerId: learner.id }).unwrap()}
    />
  );
  return (
    <Form form={form} submitLabel="Отдать место" secondary={removal} warnsOnLeave={false}>
      <Picker
        label="Кто будет учиться"
        description="Стоимость заявки не изменится"
        useSearch={useEmployees}
        {...form.field('to_id')}
      />
    </Form>
  );
}

/** For someone who has not started. */
export function PlaceChange({ group, learner }: Props) {
  return (
    <DialogButton variant="default" size="xs" label="Заменить" title={`Заменить: ${fullName(learner)}`}>
      {(close) => <SwapForm group={group} learner={learner} close={close} />}
    </DialogButton>
  );
}
