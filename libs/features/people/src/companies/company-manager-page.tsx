import {
  useGetCompanyQuery,
  useGetHoldingQuery,
  useSetCompanyManagerMutation,
  useSetHoldingManagerMutation,
} from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { useCan, useRouteIds } from '@dopusk/shell';
import { Form, Loaded, Notice, Page, Panel, required, useApiForm } from '@dopusk/ui';
import { IconLock } from '@tabler/icons-react';
import { useNavigate, useParams } from 'react-router-dom';
import { ManagerPicker } from '../managers/manager-picker';

interface ChoiceProps {
  title: string;
  back: { to: string; label: string };
  current: string;
  save: (manager_id: number) => { unwrap(): Promise<unknown> };
}

function ManagerChoice({ title, back, current, save }: ChoiceProps) {
  const navigate = useNavigate();
  const form = useApiForm({
    initialValues: { manager_id: null as number | null },
    rules: { manager_id: required() },
    submit: ({ manager_id }) => save(Number(manager_id)),
    saved: 'Менеджер назначен',
    onDone: () => navigate(back.to),
  });
  return (
    <Page title={title} description={`Сейчас: ${current}`} back={back} width="narrow">
      {useCan('setCompanyManager') ? (
        <Form form={form} submitLabel="Назначить" warnsOnLeave={false}>
          <Panel>
            <ManagerPicker
              label="Новый менеджер"
              description="Он сразу получит доступ, а прежний его потеряет"
              {...form.field('manager_id')}
            />
          </Panel>
        </Form>
      ) : (
        <Panel>
          <Notice
            icon={IconLock}
            title="Менеджера назначает руководитель"
            text="Попросите об этом наставника или коммерческого директора."
          />
        </Panel>
      )}
    </Page>
  );
}

function OfCompany({ id }: { id: number }) {
  const [save] = useSetCompanyManagerMutation();
  return (
    <Loaded query={useGetCompanyQuery({ id })}>
      {({ name, manager }) => (
        <ManagerChoice
          title="Менеджер компании"
          back={{ to: pathTo('companyDetails', { company_id: id }), label: name }}
          current={manager?.name ?? 'не назначен'}
          save={(manager_id) => save({ id, body: { manager_id } })}
        />
      )}
    </Loaded>
  );
}

function OfHolding({ id }: { id: number }) {
  const [save] = useSetHoldingManagerMutation();
  return (
    <Loaded query={useGetHoldingQuery({ id })}>
      {({ name, manager_name }) => (
        <ManagerChoice
          title="Менеджер всех компаний холдинга"
          back={{ to: pathTo('companyEdit', { type: 'holding', company_id: id }), label: name }}
          current={manager_name ?? 'общего менеджера нет'}
          save={(manager_id) => save({ id, body: { manager_id } })}
        />
      )}
    </Loaded>
  );
}

export default function CompanyManagerPage() {
  const id = useRouteIds<'companyManager'>().company_id;
  return useParams().type === 'holding' ? <OfHolding id={id} /> : <OfCompany id={id} />;
}
