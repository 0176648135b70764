import type { MailVitals } from '#platform';
import { pathTo } from '@dopusk/roles';
import { failure, verdict, warning } from './verdict';

const outbox = (status: string) => ({ label: 'Открыть письма', path: `${pathTo('opsMail')}?status=${status}` });

export interface MailFacts extends MailVitals {
  has_smtp: boolean;
  has_sms: boolean;
}

export function judgeMail({
  has_smtp,
  has_sms,
  held_letters,
  held_sms,
  retrying,
  failed,
  sent,
  last_error,
}: MailFacts) {
  const figures = {
    Почта: has_smtp ? 'настроена' : 'не настроена',
    SMS: has_sms ? 'настроены' : 'не настроены',
    'Отправлено за неделю': String(sent),
  };
  const lastError = last_error ? ` Последняя ошибка: «${last_error.slice(0, 200)}».` : '';
  const isDown = retrying > 0 || (failed > 0 && sent === 0);
  return verdict('mail', 'Почта и SMS', figures, [
    !has_smtp &&
      warning(
        'no_smtp',
        `Почта не настроена: люди не получают пароли, счета и напоминания. Писем, которые ждут отправки: ${held_letters}.`,
        'Задайте на сервере SMTP_URL и MAIL_FROM и перезапустите «Допуск»: накопленные письма уйдут сами.',
        outbox('held'),
      ),
    !has_sms &&
      held_sms > 0 &&
      warning(
        'no_sms',
        `SMS не настроены. Сообщений, которые ждут отправки: ${held_sms}.`,
        'Задайте на сервере SMS_API_KEY или передавайте коды сами: их видно в исходящих.',
        outbox('held'),
      ),
    isDown &&
      failure(
        'mail_down',
        `Сообщения не уходят. Ждут повтора: ${retrying}, не отправлено за неделю: ${failed}.${lastError}`,
        'Проверьте, что почтовый ящик или счёт SMS не заблокирован, а адрес и пароль в SMTP_URL верны. Письма повторяются сами в течение суток.',
        outbox(retrying > 0 ? 'queued' : 'failed'),
      ),
    !isDown &&
      failed > 0 &&
      warning(
        'mail_failed',
        `Сообщений, которые за неделю не удалось отправить: ${failed}.${lastError}`,
        'Обычно дело в опечатке в адресе. Причина указана в каждом письме; там же его можно отправить снова.',
        outbox('failed'),
      ),
  ]);
}
