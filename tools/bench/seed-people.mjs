import { BASE, copyRows, pick, scatter } from './copy-rows.mjs';

const ROOTS = `Иван Петр Сидор Кузнец Смирн Поп Василь Сокол Михайл Новик Фёдор Мороз Волк Алексе Лебед Семён Егор Павл
  Козл Степан Никола Орл Андре Макар Никит Захар Зайц Соловь Борис Яковл Григорь Роман Воробь Серге Фрол`.split(/\s+/);
const ENDINGS = ['ов', 'ин', 'енко', 'овский', 'ук', 'ицын', 'ач', 'ёнков', 'ищев', 'ушкин', 'ихин'];
const NAMES = ['Александр', 'Сергей', 'Дмитрий', 'Андрей', 'Алексей', 'Максим', 'Пётр', 'Илья', 'Олег', 'Юрий'];
const PATRONYMICS = ['Иванович', 'Петрович', 'Ильич', 'Сергеевич', 'Олегович', 'Юрьевич', 'Андреевич'];
const TRADES = ['Слесарь', 'Электросварщик', 'Стропальщик', 'Мастер участка', 'Водитель', 'Кладовщик', 'Токарь'];

const MANAGERS = 20;

/** The first company is the factory, run by the demo's manager; the other employees are spread evenly. */
export async function seedPeople(db, { companies, employees, factory }, passwordHash) {
  const [owners, staff] = [BASE + employees, BASE + employees + companies];
  await db.query(
    `CREATE TEMP TABLE plan_people AS
     SELECT ${BASE} + n AS id,
       ${BASE} + CASE WHEN n < ${factory} THEN 0
         ELSE 1 + ((n - ${factory})::bigint * ${companies - 1} / ${employees - factory})::int END AS company_id,
       ${pick(ROOTS, scatter('n', 1))} || ${pick(ENDINGS, scatter('n', 2))} AS last_name,
       ${pick(NAMES, scatter('n', 3))} AS first_name, ${pick(PATRONYMICS, scatter('n', 4))} AS middle_name,
       ${pick(TRADES, 'n')} || ' ' || (1 + n % 6) || ' разряда' AS position, 'Цех ' || (1 + n % 30) AS department,
       to_char(900000000 + n, 'FM000-000-000') || ' 00' AS snils
     FROM generate_series(0, ${employees - 1}) AS n`,
  );
  const eachManager = `generate_series(0, ${MANAGERS - 1}) AS n`;
  const eachCompany = `generate_series(0, ${companies - 1}) AS n`;
  const demoManager = `user_id = (SELECT id FROM users WHERE login = 'manager')`;
  const noContacts = { email: 'NULL', email_confirmed: 'FALSE', phone: 'NULL', phone_confirmed: 'FALSE' };

  await copyRows(db, 'users', {
    like: `login = 'learner'`,
    from: 'plan_people person',
    values: {
      ...noContacts,
      id: 'person.id',
      login: `'worker' || person.id`,
      name: `concat_ws(' ', last_name, first_name, middle_name)`,
      password_hash: `'${passwordHash}'`,
      sealed_source_password: 'NULL',
    },
  });
  await copyRows(db, 'users', {
    like: `login = 'client'`,
    from: eachCompany,
    values: {
      ...noContacts,
      id: `${owners} + n`,
      login: `'owner' || n`,
      name: `concat_ws(' ', ${pick(ROOTS, 'n')} || 'ов', ${pick(NAMES, 'n')}, ${pick(PATRONYMICS, 'n')})`,
      email: `'owner' || n || '@example.test'`,
      company_id: `${BASE} + n`,
      holding_id: 'NULL',
    },
  });
  await copyRows(db, 'users', {
    like: `login = 'manager'`,
    from: eachManager,
    values: { ...noContacts, id: `${staff} + n`, login: `'seller' || n` },
  });
  await copyRows(db, 'managers', {
    like: demoManager,
    from: eachManager,
    values: { id: `${BASE} + n`, user_id: `${staff} + n`, parent_id: 'CASE n % 4 WHEN 0 THEN sample.parent_id END' },
  });
  await copyRows(db, 'companies', {
    from: eachCompany,
    values: {
      id: `${BASE} + n`,
      name: `'ООО «' || ${pick(ROOTS, 'n')} || 'строй-' || n || '»'`,
      inn: `to_char(1000000 + n, 'FM0000000000')`,
      tags: `ARRAY[${pick(['стройка', 'завод', 'торговля'], 'n')}]`,
      manager_id: `CASE n % ${MANAGERS} WHEN 0 THEN (SELECT id FROM managers WHERE ${demoManager}) ELSE ${BASE} + n % ${MANAGERS} END`,
      holding_id: 'NULL',
      responsible_id: 'NULL',
    },
  });
  const planned = ['id', 'company_id', 'last_name', 'first_name', 'middle_name', 'position', 'department', 'snils'];
  await copyRows(db, 'learners', {
    from: 'plan_people person',
    values: {
      ...Object.fromEntries(planned.map((name) => [name, `person.${name}`])),
      user_id: 'person.id',
      personnel_number: `'Т-' || person.id`,
      hired_on: `current_date - 1200 - person.id % 2000`,
      dismissed_on: `CASE WHEN person.company_id > ${BASE} AND person.id % 20 = 0 THEN current_date - 1 END`,
      sex: `'male'`,
      email: 'NULL',
      phone: 'NULL',
    },
  });
}
