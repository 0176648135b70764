import {
  useCreateCompanyMutation,
  useListCompanyTagsQuery,
  useUpdateCompanyMutation,
  type Company,
  type NewCompany,
} from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { checkEmail, checkInn, checkPhone } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import {
  CheckField,
  FieldRow,
  Form,
  NamesField,
  optional,
  Panel,
  required,
  SelectField,
  TextField,
  useApiForm,
  type ApiForm,
} from '@dopusk/ui';
import { useState } from 'react';
import { BankFields, LEGAL_RULES, LegalFields } from './legal-fields';

const KINDS = [
  [false, 'Организация или ИП'],
  [true, 'Частное лицо'],
] as const;

const PERSON_RULES = { inn: optional(checkInn) };
const BUSINESS_RULES = { ...LEGAL_RULES, inn: required(checkInn) };

/** What was typed for an organisation before the kind was switched must not be saved for a person. */
const personalPart = ({
  name,
  inn,
  legal_address,
  postal_address,
  email,
  phone,
  tags,
  prices_are_available,
}: NewCompany) => ({
  name,
  inn,
  legal_address,
  postal_address,
  email,
  phone,
  tags,
  prices_are_available,
});

function TermsPanel({ form, isPerson }: { form: ApiForm<NewCompany>; isPerson: boolean }) {
  const tags = useListCompanyTagsQuery({ perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  return (
    <Panel title="Условия работы" description="Их меняет только учебный центр.">
      <NamesField
        label="Метки"
        description="Клиент их не видит"
        suggestions={tags.map(({ name }) => name)}
        {...form.field('tags')}
      />
      <CheckField label="Видит цены" {...form.field('prices_are_available')} />
      {!isPerson && (
        <CheckField
          label="Бесплатное обучение"
          description="Компания сама обучает своих работников"
          {...form.field('free_education')}
        />
      )}
    </Panel>
  );
}

export function CompanyForm({ company, onDone }: { company?: Company; onDone?: (company: Company) => unknown }) {
  const [create] = useCreateCompanyMutation();
  const [update] = useUpdateCompanyMutation();
  const isStaff = useCan('editContractData');
  const [isPerson, setPerson] = useState(company?.kind === 'person');
  const initialValues: NewCompany = company ?? { name: '', inn: '', prices_are_available: true };
  const form = useApiForm({
    initialValues,
    rules: {
      ...(isPerson ? PERSON_RULES : BUSINESS_RULES),
      name: required(),
      email: optional(checkEmail),
      phone: optional(checkPhone),
    },
    submit(values) {
      const body = isPerson ? { ...personalPart(values), kind: 'person' as const } : values;
      return company ? update({ id: company.id, body }) : create({ body });
    },
    saved: company ? 'Реквизиты сохранены' : 'Компания добавлена',
    onDone,
  });
  const kindField = !company && (
    <SelectField
      label="Вид клиента"
      name="kind"
      options={KINDS}
      value={isPerson}
      onChange={setPerson}
      onBlur={() => undefined}
      required={false}
    />
  );
  return (
    <Form form={form} submitLabel={company ? 'Сохранить' : 'Добавить компанию'}>
      <Panel
        title={isPerson ? 'Частное лицо' : 'Организация'}
        description={
          isPerson
            ? 'Человек сам заказывает обучение и сам учится.'
            : 'Название и ИНН попадут в счета и документы об обучении.'
        }
      >
        {kindField}
        <TextField
          label={isPerson ? 'ФИО' : 'Название'}
          placeholder={isPerson ? 'Иванов Иван Иванович' : 'ООО «Ромашка»'}
          {...form.field('name')}
        />
        {isPerson ? (
          <>
            <TextField
              label="ИНН"
              mask="digits"
              description="Не обязателен"
              disabled={!isStaff}
              {...form.field('inn')}
            />
            <TextField label="Адрес регистрации" {...form.field('legal_address')} />
          </>
        ) : (
          <LegalFields form={form} innIsFixed={!isStaff} />
        )}
      </Panel>
      <Panel title="Контакты">
        <TextField label="Почтовый адрес" {...form.field('postal_address')} />
        <FieldRow>
          <TextField label="Почта" type="email" {...form.field('email')} />
          <TextField label="Телефон" mask="phone" {...form.field('phone')} />
        </FieldRow>
      </Panel>
      {!isPerson && (
        <Panel title="Банк">
          <BankFields form={form} />
        </Panel>
      )}
      {isStaff && <TermsPanel form={form} isPerson={isPerson} />}
    </Form>
  );
}
