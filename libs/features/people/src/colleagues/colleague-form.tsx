import {
  useGetHoldingQuery,
  useInviteColleagueMutation,
  useListDepartmentsQuery,
  useUpdateColleagueMutation,
  type Client,
  type Company,
} from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { ChoicesField, Form, NamesField, PartFailure, SelectField, useApiForm } from '@dopusk/ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { CONTACT_RULES, ContactFields, INVITED, NO_CONTACTS } from './contact-fields';

const REACHES = [
  [true, 'Сотрудников своих подразделений'],
  [false, 'Всех сотрудников'],
] as const;

/** Invites a colleague, or changes what one sees. */
export function ColleagueForm({
  company,
  colleague,
  onDone,
}: {
  company: Company;
  colleague?: Client;
  onDone: () => void;
}) {
  const { id, holding_id } = company;
  const [invite] = useInviteColleagueMutation();
  const [update] = useUpdateColleagueMutation();
  const holding = useGetHoldingQuery(holding_id ? { id: holding_id } : skipToken);
  const members = holding.data?.companies ?? [];
  const knownDepartments = useListDepartmentsQuery({ id, perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  const form = useApiForm({
    initialValues: {
      ...NO_CONTACTS,
      company_ids: colleague?.company_ids ?? [id],
      is_limited: colleague ? colleague.departments !== null : true,
      departments: colleague?.departments ?? [],
    },
    rules: colleague ? {} : CONTACT_RULES,
    submit({ is_limited, company_ids, departments, ...contacts }) {
      const access = { company_ids, departments: is_limited ? departments : null };
      return colleague
        ? update({ id, userId: colleague.id, body: access })
        : invite({ id, body: { ...contacts, ...access } });
    },
    saved: colleague ? 'Доступ изменён' : INVITED,
    onDone,
  });
  return (
    <Form form={form} submitLabel={colleague ? 'Сохранить' : 'Открыть доступ'} warnsOnLeave={false}>
      {!colleague && <ContactFields form={form} />}
      <PartFailure what="компании холдинга" query={holding} />
      {members.length > 1 && <ChoicesField label="Компании" choices={members} {...form.field('company_ids')} />}
      <SelectField
        label="Кого видит"
        description="Коллега заказывает обучение, но не меняет реквизиты и никого не приглашает"
        options={REACHES}
        {...form.field('is_limited')}
      />
      {form.values.is_limited && (
        <NamesField
          label="Подразделения"
          description="Так, как они записаны в карточках сотрудников"
          suggestions={knownDepartments.map(({ name }) => name)}
          {...form.field('departments')}
        />
      )}
    </Form>
  );
}
