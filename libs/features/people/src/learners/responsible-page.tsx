import {
  useClearResponsibleMutation,
  useGetResponsibleQuery,
  useMakeResponsibleMutation,
  usePickCompanyLearnersQuery,
  type Learner,
} from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { formatPhone, fullName } from '@dopusk/ru';
import { useCan, useRouteIds } from '@dopusk/shell';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  Facts,
  Form,
  Loaded,
  Notice,
  Panel,
  Picker,
  required,
  useApiForm,
} from '@dopusk/ui';
import { IconUserCheck } from '@tabler/icons-react';
import { CompanyFrame } from '../companies/company-frame';

const PURPOSE = 'К этому сотруднику учебный центр обращается по вопросам обучения и документов.';

function useEmployeeChoices(companyId: number, search: string) {
  const { data, error, isFetching, refetch } = usePickCompanyLearnersQuery({ id: companyId, search });
  const items = data?.items.map((learner) => ({
    id: learner.id,
    name: [fullName(learner), learner.position].filter(Boolean).join(', '),
  }));
  return { data: items && { items }, error, isFetching, refetch };
}

function AppointForm({ companyId, close }: { companyId: number; close: () => void }) {
  const [appoint] = useMakeResponsibleMutation();
  const useSearch = (search: string) => useEmployeeChoices(companyId, search);
  const form = useApiForm({
    initialValues: { id: null as number | null },
    rules: { id: required() },
    submit: ({ id }) => appoint({ id: id ?? 0 }),
    saved: 'Ответственный назначен',
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <Picker label="Сотрудник" useSearch={useSearch} {...form.field('id')} />
    </Form>
  );
}

function AppointButton({ companyId, label }: { companyId: number; label: string }) {
  if (!useCan('editCompany')) return null;
  return (
    <DialogButton variant="default" label={label} title="Ответственный за обучение">
      {(close) => <AppointForm companyId={companyId} close={close} />}
    </DialogButton>
  );
}

function Responsible({ learner }: { learner: Learner }) {
  const [clear] = useClearResponsibleMutation();
  const { id, company_id, position, department, email, phone } = learner;
  return (
    <Panel
      title="Ответственный за обучение"
      description={PURPOSE}
      actions={
        useCan('editCompany') && (
          <>
            <AppointButton companyId={company_id} label="Назначить другого" />
            <ConfirmButton
              label="Снять"
              question={`Снять ответственного: ${fullName(learner)}?`}
              consequence="Сотрудник останется в списке, а компания — без ответственного."
              onConfirm={() => clear({ id: company_id }).unwrap()}
            />
          </>
        )
      }
    >
      <Entry
        to={pathTo('learnerEdit', { company_id, learner_id: id })}
        note={[position, department].filter(Boolean).join(' · ')}
      >
        {fullName(learner)}
      </Entry>
      <Facts facts={{ Почта: email ?? 'Не указана', Телефон: phone ? formatPhone(phone) : 'Не указан' }} />
    </Panel>
  );
}

export default function ResponsiblePage() {
  const { company_id } = useRouteIds<'companyResponsible'>();
  const query = useGetResponsibleQuery({ id: company_id });
  const nobody = (
    <Panel>
      <Notice
        icon={IconUserCheck}
        title="Ответственный не назначен"
        text={`Выберите его из списка сотрудников. ${PURPOSE}`}
        action={<AppointButton companyId={company_id} label="Назначить" />}
      />
    </Panel>
  );
  return (
    <CompanyFrame>
      {() => (
        <Loaded query={query}>
          {({ responsible }) => (responsible ? <Responsible learner={responsible} /> : nobody)}
        </Loaded>
      )}
    </CompanyFrame>
  );
}
