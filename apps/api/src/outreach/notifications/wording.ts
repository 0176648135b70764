import { admits, pathTo, ROUTES, type Role } from '@dopusk/roles';
import { formatDate, formatMoney, formatPeriod, NOUNS, plural } from '@dopusk/ru';
import type { NotificationKind } from './notification-kinds';
import type { Details, Notification } from './notification.entity';

const DOCUMENTS = ['документ', 'документа', 'документов'] as const;

/** An entry's details, with all that is known when it is read. Only those of its own kind are meaningful. */
interface Facts extends Required<Details> {
  id: number;
  company_id: number;
  side: Notification['side'];
  roles: Role[];
  /** «Иванов И. И., Петров П. П. и ещё 5». */
  people: string;
}

type Worded = [text: string, link: string | null];

const bid = ({ bid_id }: Facts) => pathTo('bid', { bid_id });
const course = ({ id, bid_id, course_id }: Facts) => pathTo('course', { course_id, edu_group_id: id, bid_id });
const group = ({ id }: Facts) => pathTo('eduGroup', { edu_group_id: id });
const groupSetup = ({ id }: Facts) => pathTo('eduGroupEdit', { edu_group_id: id });
const parcel = ({ id, company_id }: Facts) => pathTo('parcel', { company_id, track_id: id });
const admission = ({ company_id }: Facts) => pathTo('companyAdmission', { company_id });
const registry = ({ id }: Facts) => `${pathTo('mintrud')}?protocol_id=${id}`;

/** A mentor has no schedule page, and a page of another role would end their session. */
function renewals({ side, roles, company_id }: Facts): string {
  if (side === 'client') return pathTo('eduSchedule');
  return pathTo(admits(ROUTES.companySchedule, { roles }) ? 'companySchedule' : 'companyAdmission', { company_id });
}

const bySide = (own: (facts: Facts) => Worded, others: (facts: Facts) => Worded) => (facts: Facts) =>
  facts.side === 'own' ? own(facts) : others(facts);

const endingSoon = ({ days, people }: Facts) => `До конца срока не больше чем ${plural(days, NOUNS.day)}: ${people}`;

const term = ({ is_overdue, due_on }: Facts) =>
  is_overdue ? `срок истёк ${formatDate(due_on)}` : `срок — ${formatDate(due_on)}`;

const WORDING: Record<NotificationKind, (facts: Facts) => Worded> = {
  new_bid: (it) => [`Оформлена заявка № ${it.bid_id}${it.awaits_price ? ', она ждёт расчёта' : ''}.`, bid(it)],
  invoice: (it) => [
    `Счёт № ${it.number} на ${formatMoney(it.amount)} по заявке № ${it.bid_id}. Срок оплаты — ${formatDate(it.due_on)}.`,
    bid(it),
  ],
  payment: (it) => [
    `По заявке № ${it.bid_id} поступило ${formatMoney(it.amount)}. ` +
      (it.debt > 0 ? `Осталось оплатить ${formatMoney(it.debt)}.` : 'Заявка оплачена.'),
    bid(it),
  ],
  dates_needed: (it) => [`«${it.name}», заявка № ${it.bid_id}: слушатели зачислены, назначьте даты.`, groupSetup(it)],
  backdates_requested: (it) => [
    `«${it.name}», заявка № ${it.bid_id}: просят даты ${formatPeriod(it.starts_on, it.due_on)}. Причина: ${it.reason}`,
    groupSetup(it),
  ],
  access_opened: bySide(
    (it) => [`Вам открыт курс «${it.name}». Даты обучения: ${formatPeriod(it.starts_on, it.due_on)}.`, course(it)],
    (it) => [`«${it.name}», ${formatPeriod(it.starts_on, it.due_on)}: ${it.people}`, group(it)],
  ),
  not_started: bySide(
    (it) => [`Вы ещё не начали курс «${it.name}». Последний день — ${formatDate(it.due_on)}.`, course(it)],
    (it) => [`«${it.name}», последний день — ${formatDate(it.due_on)}. Не приступили: ${it.people}`, group(it)],
  ),
  test_closing: bySide(
    (it) => [`Последний день, чтобы сдать «${it.name}», — ${formatDate(it.due_on)}.`, course(it)],
    (it) => [`«${it.name}», последний день — ${formatDate(it.due_on)}. Ещё не сдали: ${it.people}`, group(it)],
  ),
  passed: bySide(
    (it) => [`Вы сдали «${it.name}». Мы сообщим, когда документ будет готов.`, course(it)],
    (it) => [`«${it.name}»: ${it.people}`, group(it)],
  ),
  failed: bySide(
    (it) => [`Вы не сдали «${it.name}». О повторной проверке знаний спросите работодателя.`, course(it)],
    (it) => [`«${it.name}», нужна пересдача: ${it.people}`, pathTo('retakes')],
  ),
  documents_ready: bySide(
    (it) => [`Готов ваш документ по курсу «${it.name}».`, pathTo('myDocuments')],
    (it) => [`«${it.name}», заявка № ${it.bid_id}: ${it.people}`, bid(it)],
  ),
  export_refused: (it) => [`Реестр Минтруда не принял записи протокола № ${it.number}. ${it.reason}`, registry(it)],
  export_unsigned: (it) => [
    `Записи протокола № ${it.number} переданы ${formatDate(it.starts_on)}, а реестровых номеров нет. ` +
      'Подпишите набор в кабинете Минтруда и получите номера.',
    registry(it),
  ],
  frdo_due: (it) => [
    `Осталось передать ${plural(it.count, DOCUMENTS)} от ${formatDate(it.starts_on)}: ${term(it)}.`,
    pathTo('frdo'),
  ],
  parcel_sent: (it) => [`Документы отправлены Почтой России, трек-номер ${it.number}.`, parcel(it)],
  parcel_delivered: (it) => [`Отправление ${it.number} вручено.`, parcel(it)],
  briefing_due: bySide(
    (it) => [`Пройдите инструктаж «${it.name}»: ${term(it)}.`, pathTo('myBriefing', { session_id: it.id })],
    (it) => [
      `«${it.name}», ${term(it)}. Не прошли: ${it.people}`,
      pathTo('companySession', { company_id: it.company_id, session_id: it.id }),
    ],
  ),
  training_expiring: bySide(
    (it) => [
      `Ваше обучение «${it.name}» действует по ${formatDate(it.due_on)}. Напомните о нём работодателю.`,
      pathTo('myDocuments'),
    ],
    (it) => [endingSoon(it), renewals(it)],
  ),
  examination_expiring: (it) => [endingSoon(it), admission(it)],
  record_expiring: (it) => [`«${it.name}». ${endingSoon(it)}`, admission(it)],
  poll_due: (it) => [
    `На ${formatDate(it.due_on)} запланирован опрос «${it.name}».`,
    pathTo('pollSession', { poll_session_id: it.id }),
  ],
  news: (it) => [it.name, it.link],
};

/** What an entry says to its reader, and the page where they act on it. */
export function wordingOf(entry: Notification, roles: Role[], people: string) {
  const { kind, side, subject_id: id, company_id, details } = entry;
  const [text, link] = WORDING[kind]({ ...details, id, company_id, side, roles, people } as Facts);
  return { text, link };
}
