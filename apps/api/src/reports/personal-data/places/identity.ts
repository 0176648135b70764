import { COUNTRIES } from '#people';
import { ROLE_TITLES } from '@dopusk/roles';
import { EDUCATION_LEVEL_LABELS, SEX_LABELS } from '@dopusk/ru';
import { COMPANY, ERASED_SQL, OF_CARDS, OF_USER, type Place } from './place';

const HISTORY_LABELS = {
  position: 'Смена должности',
  department: 'Смена подразделения',
  last_name: 'Смена фамилии',
  dismissed: 'Увольнение',
  rehired: 'Повторный приём',
  moved_in: 'Перевод в компанию',
  moved_out: 'Перевод из компании',
};

const unlessTheirs = (column: string) => `CASE WHEN ${column} <> ALL(:contacts) THEN ${column} END`;

/** Who the person is, and how they sign in. */
export const IDENTITY: Place[] = [
  {
    name: 'account',
    title: 'Учётная запись: ФИО, логин, пароль, почта, телефон',
    table: 'users',
    where: 'it.id = :user',
    fields: {
      name: 'ФИО',
      login: 'Логин',
      roles: ['Роль', 'it.roles', ROLE_TITLES],
      email: 'Почта',
      email_confirmed: 'Почта подтверждена',
      phone: 'Телефон',
      phone_confirmed: 'Телефон подтверждён',
      company: COMPANY,
      departments: 'Доступные подразделения',
      claimed_company_name: 'Компания, указанная при регистрации',
      claimed_inn: 'ИНН, указанный при регистрации',
      subscribed: 'Получает необязательные письма',
      active: 'Вход разрешён',
      created_at: 'Создана',
      last_access_at: 'Последний вход',
    },
    erasing: {
      emptyAllBut: [],
      set: {
        name: ERASED_SQL,
        // No login that a user can choose has this sign.
        login: `'№' || id`,
        sealed_source_password: ':unknown_password',
        active: 'FALSE',
        subscribed: 'FALSE',
        email_confirmed: 'FALSE',
        phone_confirmed: 'FALSE',
        erased_at: ':now',
      },
    },
  },
  {
    name: 'employments',
    title: 'Карточки сотрудника: ФИО, СНИЛС, дата рождения, должность, контакты',
    table: 'learners',
    where: OF_USER,
    fields: {
      company: COMPANY,
      last_name: 'Фамилия',
      first_name: 'Имя',
      middle_name: 'Отчество',
      name_forms: ['ФИО в падежах', 'ARRAY(SELECT value FROM jsonb_each_text(it.corrected_cases))'],
      snils: 'СНИЛС',
      foreign_snils: 'Иностранный страховой номер',
      birth_date: 'Дата рождения',
      sex: ['Пол', 'it.sex', SEX_LABELS],
      citizenship: [
        'Гражданство',
        'it.citizenship',
        Object.fromEntries(COUNTRIES.map(({ code, name }) => [code, name])),
      ],
      education_level: ['Образование', 'it.education_level', EDUCATION_LEVEL_LABELS],
      position: 'Должность',
      department: 'Подразделение',
      personnel_number: 'Табельный номер',
      email: 'Почта',
      phone: 'Телефон',
      hired_on: 'Дата приёма',
      dismissed_on: 'Дата увольнения',
    },
    erasing: {
      emptyAllBut: [],
      set: {
        last_name: ERASED_SQL,
        first_name: `''`,
        dismissed_on: 'coalesce(dismissed_on, :today)',
        erased_at: ':now',
      },
    },
  },
  {
    name: 'employment_history',
    title: 'История должностей и фамилий',
    table: 'learner_history',
    where: OF_CARDS,
    fields: { date: 'Дата', kind: ['Событие', 'it.kind', HISTORY_LABELS], old_value: 'Было', new_value: 'Стало' },
    erasing: {},
  },
  {
    name: 'responsibilities',
    title: 'Назначение ответственным за обучение',
    table: 'companies',
    where: 'it.responsible_id = ANY(:cards)',
    fields: { name: 'Компания' },
    erasing: { set: { responsible_id: 'NULL' } },
  },
  {
    name: 'staff_position',
    title: 'Должность в учебном центре',
    table: 'managers',
    where: OF_USER,
    fields: { work_position: 'Должность' },
    erasing: { set: { work_position: 'NULL', parent_id: 'NULL' } },
  },
  {
    name: 'company_contacts',
    title: 'Почта и телефон в карточке компании',
    table: 'companies',
    where: '(it.email = ANY(:contacts) OR it.phone = ANY(:contacts)) AND it.id <> ALL(:private_customers)',
    fields: { name: 'Компания' },
    erasing: { set: { email: unlessTheirs('email'), phone: unlessTheirs('phone') } },
  },
  {
    name: 'consents',
    title: 'Согласия на обработку данных',
    table: 'consents',
    where: OF_USER,
    fields: { given_at: 'Дано', version: 'Редакция', ip: 'IP-адрес', user_agent: 'Браузер', text: 'Текст' },
    erasing: {},
  },
  {
    name: 'sessions',
    title: 'Сеансы работы',
    table: 'sessions',
    where: OF_USER,
    fields: { expires_at: 'Действует до' },
    erasing: {},
  },
  { name: 'links', title: 'Ссылки для входа', table: 'account_links', where: OF_USER, erasing: {} },
  {
    name: 'codes',
    title: 'Коды подтверждения',
    table: 'one_time_codes',
    key: 'subject',
    where: `it.subject LIKE 'phone ' || CAST(:user AS int) || ' %' OR split_part(it.subject, ' ', 2) = ANY(:contacts)`,
    erasing: {},
  },
];
