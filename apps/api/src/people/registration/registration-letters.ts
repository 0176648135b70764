import { pathTo } from '@dopusk/roles';
import type { AccountLetter } from '../accounts/account-letters';
import { SIGN_IN_BUTTON } from '../accounts/accounts.service';
import type { User } from '../accounts/user.entity';
import type { Company } from '../companies/company.entity';
import type { IssuedLink } from '../one-time/account-links';
import { CODE_MINUTES } from '../one-time/one-time-codes';

const IF_NOT_YOU = 'Если вы не регистрировались, ничего делать не нужно.';

/** Anyone can have this sent to any address, so it repeats nothing that they typed. */
export const codeLetter = (code: string): AccountLetter => ({
  subject: 'Код для регистрации',
  paragraphs: ['Введите этот код на странице регистрации.'],
  facts: { 'Код подтверждения': code },
  note: `Он действует ${CODE_MINUTES} минут. Никому его не сообщайте. ${IF_NOT_YOU}`,
});

export const alreadyRegisteredLetter = (owner: User): AccountLetter => ({
  subject: 'У вас уже есть кабинет',
  paragraphs: [
    `С этой почтой уже связана учётная запись, её логин ${owner.login}.`,
    owner.active
      ? 'Если вы не помните пароль, задайте новый.'
      : 'Она отключена. Чтобы вернуть доступ, обратитесь в учебный центр.',
  ],
  button: owner.active ? { label: 'Задать новый пароль', link: pathTo('restorePassword') } : undefined,
  note: IF_NOT_YOU,
});

export const welcomeLetter = (user: User, phoneLink: IssuedLink | null): AccountLetter => ({
  subject: 'Кабинет создан',
  paragraphs: [
    'Входить можно по логину или по этой почте.',
    user.company_id
      ? null
      : 'Компания с вашим ИНН уже работает с нами. Менеджер проверит, что вы её представляете, и откроет доступ. Мы сообщим об этом письмом.',
  ],
  facts: { Логин: user.login },
  button: SIGN_IN_BUTTON,
  note: phoneLink
    ? `Чтобы входить и по телефону, подтвердите номер. Ссылка действует ${phoneLink.lifetime}:\n${phoneLink.url}`
    : undefined,
});

export const claimLetter = (user: User, company: Company): AccountLetter => ({
  subject: 'Новый пользователь ждёт доступа',
  paragraphs: [
    `Новый пользователь указал при регистрации ИНН вашего клиента, ${company.name}: ${user.name}, ${user.email}.`,
    'Уточните у клиента, его ли это представитель, и привяжите или отключите учётную запись.',
  ],
  button: { label: 'Открыть список', link: pathTo('searchUnlinkedUsers') },
});
