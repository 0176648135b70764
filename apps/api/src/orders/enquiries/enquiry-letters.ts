import type { Course } from '#catalog';
import type { Centre, LetterContent } from '#platform';
import { pathTo } from '@dopusk/roles';
import { formatMonths, formatPhone, NOUNS, plural } from '@dopusk/ru';
import type { Enquiry } from './enquiry.entity';

type Part = string | number | false | null | undefined;

const lines = (...parts: Part[]) => parts.filter(Boolean).join('\n');
const paragraphs = (...parts: Part[]) => parts.filter(Boolean).join('\n\n');

const SUBJECTS: Record<Enquiry['kind'], string> = {
  callback: 'Просят перезвонить',
  bid_callback: 'Просят перезвонить по заявке',
  training: 'Вопрос об обучении',
  programme: 'Запрошена программа курса',
};

export const letterToStaff = (enquiry: Enquiry): LetterContent => ({
  subject: [SUBJECTS[enquiry.kind], enquiry.bid_id && `№ ${enquiry.bid_id}`].filter(Boolean).join(' '),
  text: paragraphs(
    lines(
      enquiry.name && `Имя: ${enquiry.name}`,
      enquiry.phone && `Телефон: ${formatPhone(enquiry.phone)}`,
      enquiry.email && `Почта: ${enquiry.email}`,
      (enquiry.company ?? enquiry.company_name) && `Компания: ${enquiry.company?.name ?? enquiry.company_name}`,
      enquiry.course && `Курс: ${enquiry.course.name}`,
      !enquiry.is_signed_in && 'Отправлено с сайта без входа в кабинет: данные никто не проверял.',
    ),
    enquiry.message,
  ),
  button: { label: 'Все обращения', link: pathTo('enquiries') },
});

/** Every word is the centre's own. It names no price, since a company may have its own. */
export const programmeLetter = (course: Course, topics: string[]): LetterContent => ({
  subject: `Программа курса «${course.name}»`,
  heading: 'Программа курса',
  text: paragraphs(
    'Здравствуйте!',
    lines(
      `${course.name} (${course.cipher})`,
      `Объём: ${plural(course.hours, NOUNS.hour)}.`,
      course.validity_months && `Документ действует ${formatMonths(course.validity_months)}.`,
    ),
    course.description,
    topics.length > 0 && lines('Содержание:', ...topics.map((title, index) => `${index + 1}. ${title}`)),
  ),
  button: { label: 'Заказать обучение', link: `${pathTo('bidCatalog')}?course_open=${course.id}` },
  note: 'Если вы не запрашивали программу, просто удалите это письмо: на рассылку вы не подписаны.',
});

export function enquiryConsent({ full_name, name, inn, legal_address, support_email }: Centre): string {
  const operator = [full_name ?? name, inn && `ИНН ${inn}`, legal_address].filter(Boolean).join(', ');
  return paragraphs(
    'Я даю согласие на обработку моих персональных данных по статье 9 Федерального закона от 27.07.2006 № 152-ФЗ «О персональных данных».',
    `Оператор: ${operator}.`,
    'Данные: имя, номер телефона, адрес электронной почты, название компании, текст обращения и IP-адрес.',
    'Цель: ответить на моё обращение. На рекламу это согласие не распространяется.',
    'Действия: сбор, запись, хранение, использование и удаление, в том числе с помощью средств автоматизации.',
    `Согласие действует один год. Я могу отозвать его раньше, написав оператору${support_email ? ` на ${support_email}` : ''}.`,
  );
}
