import {
  useChangeLearnerSurnameMutation,
  useDismissLearnersMutation,
  useGetCompanyQuery,
  useRehireLearnerMutation,
  useTransferLearnersMutation,
  type Learner,
} from '@dopusk/api-client/people';
import { fullName, listNames } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { CheckField, DateField, DialogButton, Form, required, TextField, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { CompanyPicker } from '../companies/company-picker';

interface Closing {
  close: () => void;
}

interface GroupAction {
  people: { id: number; name: string }[];
  onDone?: () => void;
}

export const named = (learner: Learner) => ({ id: learner.id, name: fullName(learner) });

const namesOf = ({ people }: GroupAction) => listNames(people.map(({ name }) => name));

function finish({ close, onDone }: Closing & GroupAction) {
  close();
  onDone?.();
}

function DismissForm(props: GroupAction & Closing) {
  const [dismiss] = useDismissLearnersMutation();
  const form = useApiForm({
    initialValues: { date: useCentreDate()() },
    rules: { date: required() },
    submit: ({ date }) => dismiss({ body: { date, ids: props.people.map(({ id }) => id) } }),
    saved: 'Увольнение записано',
    onDone: () => finish(props),
  });
  return (
    <Form form={form} submitLabel="Записать увольнение" warnsOnLeave={false}>
      <Text fw={500}>{namesOf(props)}</Text>
      <Text size="sm">Карточки и выданные документы сохранятся, а в новые заявки уволенных добавить будет нельзя.</Text>
      <DateField label="Дата увольнения" {...form.field('date')} />
    </Form>
  );
}

export function DismissButton(props: GroupAction) {
  return (
    <DialogButton variant="default" label="Уволить" title="Увольнение" disabled={props.people.length === 0}>
      {(close) => <DismissForm {...props} close={close} />}
    </DialogButton>
  );
}

function TransferForm({ companyId, ...props }: GroupAction & Closing & { companyId: number }) {
  const [transfer] = useTransferLearnersMutation();
  const holdingId = useGetCompanyQuery({ id: companyId }).data?.holding_id;
  const form = useApiForm({
    initialValues: {
      date: useCentreDate()(),
      position: '',
      department: '',
      company_id: null as number | null,
      keep_current: false,
    },
    rules: { date: required() },
    submit: ({ position, department, company_id, ...rest }) =>
      transfer({
        body: {
          ...rest,
          ids: props.people.map(({ id }) => id),
          position: position.trim() || undefined,
          department: department.trim() || undefined,
          company_id: company_id ?? undefined,
        },
      }),
    saved: 'Перевод записан',
    onDone: () => finish(props),
  });
  const isMove = (form.values.company_id ?? companyId) !== companyId;
  return (
    <Form form={form} submitLabel="Записать перевод" warnsOnLeave={false}>
      <Text fw={500}>{namesOf(props)}</Text>
      {holdingId && (
        <CompanyPicker
          label="Другая компания холдинга"
          description="Логин и пароль останутся прежними"
          placeholder="Не меняется"
          holdingId={holdingId}
          {...form.field('company_id')}
        />
      )}
      {isMove && <CheckField label="По совместительству: оставить и в этой компании" {...form.field('keep_current')} />}
      <TextField label="Новая должность" placeholder="Не меняется" {...form.field('position')} />
      <TextField
        label="Новое подразделение"
        placeholder={isMove ? undefined : 'Не меняется'}
        {...form.field('department')}
      />
      <DateField label="Дата перевода" {...form.field('date')} />
    </Form>
  );
}

export function TransferButton(props: GroupAction & { companyId: number }) {
  return (
    <DialogButton variant="default" label="Перевести" title="Перевод" disabled={props.people.length === 0}>
      {(close) => <TransferForm {...props} close={close} />}
    </DialogButton>
  );
}

export function SurnameForm({ learner, close }: Closing & { learner: Learner }) {
  const [change] = useChangeLearnerSurnameMutation();
  const form = useApiForm({
    initialValues: { last_name: '', date: useCentreDate()() },
    rules: { last_name: required(), date: required() },
    submit: (body) => change({ id: learner.id, body }),
    saved: 'Фамилия изменена',
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <Text size="sm">В уже выданных документах останется фамилия {learner.last_name}.</Text>
      <TextField label="Новая фамилия" {...form.field('last_name')} />
      <DateField label="Дата смены" {...form.field('date')} />
    </Form>
  );
}

export function RehireForm({ learner: { id, position, department }, close }: Closing & { learner: Learner }) {
  const [rehire] = useRehireLearnerMutation();
  const form = useApiForm({
    initialValues: { is_correction: false, position, department, date: useCentreDate()() },
    rules: { date: required() },
    submit: (body) => rehire({ id, body: body.is_correction ? { is_correction: true } : body }),
    saved: 'Сотрудник снова работает',
    onDone: close,
  });
  return (
    <Form
      form={form}
      submitLabel={form.values.is_correction ? 'Отменить увольнение' : 'Записать приём'}
      warnsOnLeave={false}
    >
      <CheckField
        label="Уволен по ошибке"
        description="Дата приёма и инструктажи останутся прежними. Ответственного нужно назначить заново"
        {...form.field('is_correction')}
      />
      {!form.values.is_correction && (
        <>
          <TextField label="Должность" {...form.field('position')} />
          <TextField label="Подразделение" {...form.field('department')} />
          <DateField label="Дата нового приёма" {...form.field('date')} />
        </>
      )}
    </Form>
  );
}
