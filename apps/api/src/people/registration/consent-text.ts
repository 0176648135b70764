import type { Centre } from '#platform';
import { createHash } from 'node:crypto';

const EDITION = 1;

/** The text names the centre, so its version changes with the centre's details as well as with the wording. */
export function consentText(centre: Centre): { version: string; text: string } {
  const operator = [centre.full_name ?? centre.name, centre.inn && `ИНН ${centre.inn}`, centre.legal_address];
  const contacts = [centre.support_email, centre.legal_address].filter(Boolean).join(' или ');
  const text = [
    'Я свободно, своей волей и в своём интересе даю согласие на обработку моих персональных данных по статье 9 Федерального закона от 27.07.2006 № 152-ФЗ «О персональных данных».',
    `Оператор: ${operator.filter(Boolean).join(', ')}.`,
    'Данные: фамилия, имя, отчество, адрес электронной почты, номер телефона, название и ИНН компании, которую я представляю, IP-адрес и сведения о браузере.',
    'Цель: создать и вести мой личный кабинет, принимать заявки на обучение и связываться со мной по ним. На рекламу это согласие не распространяется.',
    'Действия: сбор, запись, систематизация, накопление, хранение, уточнение, извлечение, использование, блокирование, удаление и уничтожение, с помощью средств автоматизации и без них, а также передача адреса почты и номера телефона службам, которые доставляют мне письма и SMS.',
    `Согласие действует, пока существует мой личный кабинет. Я могу отозвать его в любое время, написав оператору${contacts && ` по адресу ${contacts}`}.`,
  ].join('\n\n');
  return { version: `${EDITION}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}`, text };
}
