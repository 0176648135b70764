import { AUDIT_ACTION_TITLES, JOB_FILE_TITLES, LOGGED_DOWNLOADS, type AuditEntry } from '#platform';
import { formatDate, formatMoney, formatPeriod, plural, type IsoDate } from '@dopusk/ru';
import { RECORD_KIND_TITLES } from './record-kinds';

/** The fields that matter to whoever reads the log. Others are only counted. */
const FIELD_TITLES: Record<string, string> = {
  name: 'имя или название',
  full_name: 'полное наименование',
  last_name: 'фамилия',
  first_name: 'имя',
  middle_name: 'отчество',
  corrected_cases: 'склонение имени',
  snils: 'СНИЛС',
  foreign_snils: 'иностранный страховой номер',
  birth_date: 'дата рождения',
  sex: 'пол',
  citizenship: 'гражданство',
  education_level: 'образование',
  position: 'должность',
  work_position: 'должность',
  department: 'подразделение',
  personnel_number: 'табельный номер',
  hired_on: 'дата приёма',
  dismissed_on: 'дата увольнения',
  employer: 'работодатель',
  photo_file_id: 'фотография',
  scan_file_id: 'скан',
  email: 'почта',
  email_confirmed: 'подтверждение почты',
  phone: 'телефон',
  phone_confirmed: 'подтверждение телефона',
  subscribed: 'подписка на письма',
  user_id: 'учётная запись',
  roles: 'роль',
  company_id: 'компания',
  company_ids: 'доступные компании',
  departments: 'доступные подразделения',
  holding_id: 'холдинг',
  manager_id: 'менеджер',
  parent_id: 'наставник',
  responsible_id: 'ответственный за обучение',
  inn: 'ИНН',
  kpp: 'КПП',
  ogrn: 'ОГРН',
  legal_address: 'юридический адрес',
  postal_address: 'почтовый адрес',
  director_name: 'руководитель',
  bank_name: 'банк',
  bik: 'БИК',
  settlement_account: 'расчётный счёт',
  sealed_mintrud_api_key: 'ключ реестра Минтруда',
  credentials_channel: 'способ выдачи логинов',
  logo_file_id: 'логотип',
  setup_dismissed: 'показ «Подготовки к работе»',
  title: 'заголовок',
  html: 'текст',
  description: 'описание',
  price: 'цена',
  hours: 'часы',
  tags: 'метки',
  label_ids: 'метки',
  status: 'статус',
  draft: 'публикация',
  published: 'публикация',
  archive: 'архив',
  members: 'состав',
  courses: 'курсы',
  commission_id: 'комиссия',
  protocol_number: 'номер протокола',
  registry_number: 'номер в реестре',
};

/** What entries of various actions keep. */
interface Details {
  fields?: string[];
  operation?: string;
  job_kind?: string;
  category?: string;
  count?: number;
  number?: string;
  protocol_number?: string;
  start_date?: IsoDate;
  end_date?: IsoDate;
  briefed_on?: IsoDate;
  reason?: string;
  price?: number | null;
  score?: number | null;
  records?: number;
  created?: number;
  updated?: number;
}

function changedFields(fields: string[]): string {
  const titles = [...new Set(fields.flatMap((field) => FIELD_TITLES[field] ?? []))];
  const others = fields.filter((field) => !FIELD_TITLES[field]).length;
  const rest = others > 0 && plural(others, ['поле', 'поля', 'полей']);
  return `Изменено: ${[titles.join(', '), rest].filter(Boolean).join(' и ещё ')}`;
}

function noteOf({ action, details: stored }: Entry): string | null {
  const details: Details = stored;
  const { fields, operation, job_kind, category, start_date, end_date, briefed_on, price, score } = details;
  const number = details.number ?? details.protocol_number;
  const parts = [
    fields && fields.length > 0 && changedFields(fields),
    operation && (JOB_FILE_TITLES[job_kind ?? ''] ?? LOGGED_DOWNLOADS[operation]?.title),
    category && `${category}: ${details.count}`,
    number && `№ ${number}`,
    start_date && end_date && formatPeriod(start_date, end_date),
    briefed_on && formatDate(briefed_on),
    action.startsWith('backdates') && details.reason && `причина: ${details.reason}`,
    typeof price === 'number' && formatMoney(price),
    typeof score === 'number' && `Результат: ${score}%`,
    details.records && `Записей: ${details.records}`,
    details.created !== undefined && `Добавлено: ${details.created}, изменено: ${details.updated ?? 0}`,
  ];
  return parts.filter(Boolean).join(', ') || null;
}

type Entry = Pick<AuditEntry, 'action' | 'subject' | 'details'>;

const TITLES: Record<string, string | undefined> = AUDIT_ACTION_TITLES;

export const wordingOf = (entry: Entry) => ({
  action_title: TITLES[entry.action] ?? 'Другое действие',
  subject_title: RECORD_KIND_TITLES[entry.subject] ?? 'Другая запись',
  note: noteOf(entry),
});
