import type { CompanyChanges } from '@dopusk/api-client/people';
import {
  checkAccount,
  checkBik,
  checkKpp,
  checkOgrn,
  isBik,
  isCorrespondentAccount,
  isSettlementAccount,
} from '@dopusk/ru';
import { FieldRow, optional, TextField, type ApiForm } from '@dopusk/ui';

type LegalName = 'full_name' | 'kpp' | 'ogrn' | 'legal_address' | 'director_name' | 'director_position';
type BankName = 'bank_name' | 'bik' | 'settlement_account' | 'correspondent_account';

/** The details that a company and the centre itself both have. */
type Details = Pick<CompanyChanges, LegalName | BankName> & { inn?: string | null };
type DetailsForm = Pick<ApiForm<Details>, 'field' | 'values'>;

export const LEGAL_RULES = {
  kpp: optional(checkKpp),
  ogrn: optional(checkOgrn),
  bik: optional(checkBik),
  settlement_account: optional(checkAccount),
  correspondent_account: optional(checkAccount),
};

export function LegalFields({ form, innIsFixed }: { form: DetailsForm; innIsFixed?: boolean }) {
  return (
    <>
      <TextField label="Полное наименование" {...form.field('full_name')} />
      <FieldRow columns={3}>
        <TextField
          label="ИНН"
          mask="digits"
          disabled={innIsFixed}
          description={innIsFixed ? 'Изменить может ваш менеджер' : undefined}
          {...form.field('inn')}
        />
        <TextField label="КПП" {...form.field('kpp')} />
        <TextField label="ОГРН" mask="digits" {...form.field('ogrn')} />
      </FieldRow>
      <TextField label="Юридический адрес" {...form.field('legal_address')} />
      <FieldRow>
        <TextField label="ФИО руководителя" {...form.field('director_name')} />
        <TextField label="Должность руководителя" {...form.field('director_position')} />
      </FieldRow>
    </>
  );
}

/** Only a warning: treasury accounts follow another rule. */
function keyWarning(
  account: string | null | undefined,
  bik: string | null | undefined,
  fits: typeof isSettlementAccount,
) {
  return account?.length === 20 && bik && isBik(bik) && !fits(account, bik)
    ? '⚠ Счёт не сходится с БИК: проверьте цифры'
    : undefined;
}

export function BankFields({ form }: { form: DetailsForm }) {
  const { bik, settlement_account, correspondent_account } = form.values;
  return (
    <FieldRow>
      <TextField label="Банк" {...form.field('bank_name')} />
      <TextField label="БИК" mask="digits" {...form.field('bik')} />
      <TextField
        label="Расчётный счёт"
        mask="digits"
        description={keyWarning(settlement_account, bik, isSettlementAccount)}
        {...form.field('settlement_account')}
      />
      <TextField
        label="Корреспондентский счёт"
        mask="digits"
        description={keyWarning(correspondent_account, bik, isCorrespondentAccount)}
        {...form.field('correspondent_account')}
      />
    </FieldRow>
  );
}
