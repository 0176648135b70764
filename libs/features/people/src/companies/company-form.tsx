import {
  useCreateCompanyMutation,
  useUpdateCompanyMutation,
  type Company,
  type NewCompany,
} from '@dopusk/api-client/people';
import { checkEmail, checkInn, checkPhone } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { FieldRow, Form, optional, Panel, required, TextField, useApiForm } from '@dopusk/ui';
import { BankFields, LEGAL_RULES, LegalFields } from './legal-fields';

export function CompanyForm({ company, onDone }: { company?: Company; onDone?: (company: Company) => unknown }) {
  const [create] = useCreateCompanyMutation();
  const [update] = useUpdateCompanyMutation();
  const editsInn = useCan('editContractData');
  const initialValues: NewCompany = { name: '', ...company, inn: company?.inn ?? '' };
  const form = useApiForm({
    initialValues,
    rules: {
      ...LEGAL_RULES,
      name: required(),
      inn: required(checkInn),
      email: optional(checkEmail),
      phone: optional(checkPhone),
    },
    submit: (body) => (company ? update({ id: company.id, body }) : create({ body })),
    saved: company ? 'Реквизиты сохранены' : 'Компания добавлена',
    onDone,
  });
  return (
    <Form form={form} submitLabel={company ? 'Сохранить' : 'Добавить компанию'}>
      <Panel title="Организация" description="Название и ИНН попадут в счета и документы об обучении.">
        <TextField label="Название" placeholder="ООО «Ромашка»" {...form.field('name')} />
        <LegalFields form={form} innIsFixed={!editsInn} />
      </Panel>
      <Panel title="Контакты">
        <TextField label="Почтовый адрес" {...form.field('postal_address')} />
        <FieldRow>
          <TextField label="Почта" type="email" {...form.field('email')} />
          <TextField label="Телефон" mask="phone" {...form.field('phone')} />
        </FieldRow>
      </Panel>
      <Panel title="Банк">
        <BankFields form={form} />
      </Panel>
    </Form>
  );
}
