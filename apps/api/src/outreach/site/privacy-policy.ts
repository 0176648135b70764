import type { Centre } from '#platform';
import { formatPhone } from '@dopusk/ru';
import type { SiteSettings } from './site-settings.entity';
import type { PrivacyPolicy } from './site.schemas';

type Part = string | number | false | null;

const present = (...parts: Part[]) => parts.filter((part) => typeof part === 'string').filter(Boolean);
const section = (title: string, ...parts: Part[]) => ({ title, paragraphs: present(...parts) });
const hostOf = (url: string) => new URL(url).hostname;

/** Paragraphs are lines, and a line that starts with `#` is a heading. */
function parsePolicy(text: string): PrivacyPolicy {
  const sections: PrivacyPolicy['sections'] = [];
  for (const line of present(...text.split('\n').map((raw) => raw.trim()))) {
    const title = /^#+\s*(.+)/.exec(line)?.[1] ?? null;
    if (title || sections.length === 0) sections.push({ title, paragraphs: [] });
    if (!title) sections.at(-1)?.paragraphs.push(line);
  }
  return { sections };
}

/** The centre's own text, or else one that follows its details and names the scripts that are on. */
export function privacyPolicy(centre: Centre, site: SiteSettings): PrivacyPolicy {
  if (site.privacy_policy) return parsePolicy(site.privacy_policy);
  const operator = present(centre.full_name ?? centre.name, centre.inn && `ИНН ${centre.inn}`, centre.legal_address);
  const contacts = present(
    centre.support_email,
    centre.support_phone && formatPhone(centre.support_phone),
    centre.support_address ?? centre.legal_address,
  );
  const sections = [
    section(
      'Кто обрабатывает данные',
      `Оператор: ${operator.join(', ')}.`,
      'Эта политика объясняет, как мы обрабатываем персональные данные на сайте и в личном кабинете. Она опубликована по статье 18.1 Федерального закона от 27.07.2006 № 152-ФЗ «О персональных данных».',
    ),
    section(
      'Какие данные и зачем',
      'Посетитель, который задал вопрос или запросил программу курса: имя, телефон, почта, название компании, текст обращения и IP-адрес. Они нужны, чтобы ответить. Основание — ваше согласие.',
      'Представитель заказчика: ФИО, почта, телефон, компания, IP-адрес и сведения о браузере. Они нужны, чтобы вести кабинет, принимать заявки и выставлять счета. Основания — согласие и договор.',
      'Слушатель: ФИО, СНИЛС, дата рождения, пол, гражданство, образование, место работы и должность, контакты, фотография для документа, результаты обучения, время и IP-адрес попыток теста. Они нужны, чтобы провести обучение, выдать документы и передать сведения в государственные реестры. Основания — договор и требования закона. Эти данные нам передаёт работодатель или сам слушатель.',
      'Если работодатель ведёт в кабинете учёт инструктажей, осмотров и допуска к работе, мы храним эти записи по его поручению.',
    ),
    section(
      'Кому мы их передаём',
      'Работодатель видит результаты и документы своих работников.',
      'Сведения об обучении передаются в реестр обученных лиц Минтруда России и в ФИС ФРДО, когда этого требует закон.',
      'Службы доставки писем, SMS и уведомлений и Почта России получают то, что нужно для доставки.',
      'Тот, кто знает код документа, видит на странице проверки его владельца, программу, номер и срок действия.',
    ),
    section(
      'Cookie и сторонние сервисы',
      'Мы используем cookie, чтобы вы оставались в кабинете после входа. В памяти браузера хранятся ответы теста, которые ещё не отправлены, настройки экранов и метки рекламной ссылки, по которой вы пришли.',
      site.metrica_counter_id &&
        'Посещения считает Яндекс Метрика. Она получает IP-адрес, сведения о браузере, свои cookie и названия действий, например «заявка оформлена». Имена, контакты и содержимое форм мы ей не передаём.',
      site.chat_script_url &&
        `Чат поддержки работает на сервисе ${hostOf(site.chat_script_url)}. Он получает то, что вы пишете в чате, и сведения о посещении.`,
      site.sales_script_url &&
        `Источники обращений учитывает сервис ${hostOf(site.sales_script_url)}. Он получает сведения о посещении.`,
    ),
    section(
      'Сколько мы их храним',
      'Обращение посетителя удаляется через год. Данные кабинета хранятся, пока он существует. Протоколы, документы об обучении и бухгалтерские документы хранятся в сроки, которые установлены законом.',
    ),
    section(
      'Ваши права',
      'Вы можете узнать, какие ваши данные у нас есть, потребовать исправить, заблокировать или удалить их и отозвать согласие. Данные, которые мы обязаны хранить по закону, останутся и после отзыва. Наши действия можно обжаловать в Роскомнадзоре или в суде.',
      contacts.length > 0 && `Куда обращаться: ${contacts.join('; ')}.`,
    ),
  ];
  return { sections };
}
