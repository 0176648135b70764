import {
  useCreateCommissionMutation,
  useCreateCompanyCommissionMutation,
  useDeleteCommissionMutation,
  useDeleteCompanyCommissionMutation,
  useGetCommissionQuery,
  useGetCompanyCommissionQuery,
  useUpdateCommissionMutation,
  useUpdateCompanyCommissionMutation,
  type Commission,
  type CommissionInput,
} from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCan, useRouteIds } from '@dopusk/shell';
import { ConfirmButton, Facts, Form, Loaded, Notice, Page, Panel, useApiForm } from '@dopusk/ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { useNavigate } from 'react-router-dom';
import {
  BLANK_COMMISSION,
  COMMISSION_RULES,
  commissionBody,
  CommissionFields,
  type CommissionValues,
} from './commission-fields';

interface Props {
  /** None for the centre's own commission. */
  company_id?: number;
  commission?: Commission;
}

const listOf = (company_id?: number) =>
  company_id
    ? { to: pathTo('companyCommissions', { company_id }), label: 'Комиссии компании' }
    : { to: pathTo('commissions'), label: 'Комиссии' };

function useCommissionCalls(company_id?: number) {
  const [create] = useCreateCommissionMutation();
  const [update] = useUpdateCommissionMutation();
  const [remove] = useDeleteCommissionMutation();
  const [createInCompany] = useCreateCompanyCommissionMutation();
  const [updateInCompany] = useUpdateCompanyCommissionMutation();
  const [removeInCompany] = useDeleteCompanyCommissionMutation();
  if (!company_id) return { create, update, remove };
  return {
    create: ({ body }: { body: CommissionInput }) => createInCompany({ body: { ...body, company_id } }),
    update: updateInCompany,
    remove: removeInCompany,
  };
}

function Editor({ company_id, commission }: Props) {
  const navigate = useNavigate();
  const { create, update, remove } = useCommissionCalls(company_id);
  const toList = () => navigate(listOf(company_id).to);
  const initialValues: CommissionValues = commission ?? BLANK_COMMISSION;
  const form = useApiForm({
    initialValues,
    rules: COMMISSION_RULES,
    submit: (values) => {
      const body = commissionBody(values);
      return commission ? update({ id: commission.id, body }) : create({ body });
    },
    saved: 'Комиссия сохранена',
    onDone: toList,
  });
  const removal = commission && (
    <ConfirmButton
      destructive
      label="Удалить"
      question={`Удалить «${commission.name}»?`}
      consequence="Вернуть комиссию будет нельзя."
      onConfirm={() => remove({ id: commission.id }).unwrap().then(toList)}
    />
  );
  return (
    <Form form={form} secondary={removal}>
      <CommissionFields form={form} mayBeMicro={Boolean(company_id)} />
    </Form>
  );
}

function ReadOnly({ commission }: Pick<Props, 'commission'>) {
  if (!commission) return <Notice title="Комиссию создаёт владелец кабинета" />;
  const { order_number, order_date, members, courses } = commission;
  return (
    <Panel title="Приказ и состав" description="Изменить их может владелец кабинета.">
      <Facts
        facts={{
          Приказ: `№ ${order_number} от ${formatDate(order_date)}`,
          Состав: members.map(({ name }) => name).join(', '),
          Курсы: courses.map(({ name }) => name).join('; '),
        }}
      />
    </Panel>
  );
}

function Card({ company_id, commission }: Props) {
  return (
    <Page title={commission?.name ?? 'Новая комиссия'} back={listOf(company_id)}>
      {useCan('editCompany') ? <Editor {...{ company_id, commission }} /> : <ReadOnly commission={commission} />}
    </Page>
  );
}

/** A new or a stored commission, the centre's or a company's. */
export default function CommissionPage() {
  const { commission_id } = useRouteIds<'commissionEdit'>();
  const { company_id, company_commission_id } = useRouteIds<'companyCommission'>();
  const ofCentre = useGetCommissionQuery(commission_id ? { id: commission_id } : skipToken);
  const ofCompany = useGetCompanyCommissionQuery(company_commission_id ? { id: company_commission_id } : skipToken);
  if (!commission_id && !company_commission_id) return <Card company_id={company_id} />;
  return (
    <Loaded query={company_id ? ofCompany : ofCentre}>
      {(commission) => <Card company_id={company_id} commission={commission} />}
    </Loaded>
  );
}
