import type { Centre } from '#platform';

/** The centre as the law on personal data has it named. */
export const operatorOf = ({ full_name, name, inn, legal_address }: Centre) =>
  [full_name ?? name, inn && `ИНН ${inn}`, legal_address].filter(Boolean).join(', ');
