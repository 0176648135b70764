import { invalid } from '#platform';
import { isCorrespondentAccount, isSettlementAccount } from '@dopusk/ru';
import type { Company } from './company.entity';

const PERSONAL_INN_LENGTH = 12;

/** A private person stays one. For everyone else the ИНН tells the kind. */
export function kindOf(stated: Company['kind'] | undefined, inn: string | null | undefined): Company['kind'] {
  if (stated === 'person') {
    if (inn && inn.length !== PERSONAL_INN_LENGTH)
      throw invalid('inn', 'not_a_personal_inn', 'В ИНН человека 12 цифр.');
    return 'person';
  }
  if (!inn) throw invalid('inn', 'inn_missing', 'Без ИНН может быть только частное лицо.');
  return inn.length === PERSONAL_INN_LENGTH ? 'sole_trader' : 'organization';
}

type BankDetails = Partial<Pick<Company, 'bik' | 'settlement_account' | 'correspondent_account'>>;

/** Treasury accounts, which start with 0, and the single treasury account 40102 have keys of another kind. */
const isTreasury = (account?: string | null) => /^(0|40102)/.test(account ?? '');

export function checkBankKeys({ bik, settlement_account, correspondent_account }: BankDetails): void {
  if (!bik || isTreasury(settlement_account) || isTreasury(correspondent_account)) return;
  if (settlement_account && !isSettlementAccount(settlement_account, bik)) {
    throw invalid('settlement_account', 'account_key', 'Расчётный счёт не сходится с БИК: проверьте цифры.');
  }
  if (correspondent_account && !isCorrespondentAccount(correspondent_account, bik)) {
    throw invalid('correspondent_account', 'account_key', 'Корреспондентский счёт не сходится с БИК: проверьте цифры.');
  }
}
