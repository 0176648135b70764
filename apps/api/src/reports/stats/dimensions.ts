export const DIMENSION_NAMES = ['manager', 'mentor', 'company', 'tag', 'course', 'question'] as const;
export type DimensionName = (typeof DIMENSION_NAMES)[number];

/** A way to split a fact's rows. */
interface Dimension {
  title: string;
  join: string;
  key: string;
  /** Gives `key`, `name` and `note` for the text array `:keys`. A key that it does not name is left out. */
  names: string;
  /** The name of the rows that have no key. */
  none?: string;
}

const COMPANY = 'JOIN companies company ON company.id = fact.company_id';
const isWanted = (id: string) => `${id} = ANY(CAST(:keys AS int[]))`;

const STAFF_NAMES = `SELECT manager.id AS key, account.name, manager.work_position AS note
  FROM managers manager JOIN users account ON account.id = manager.user_id WHERE ${isWanted('manager.id')}`;

export const DIMENSIONS: Record<DimensionName, Dimension> = {
  manager: { title: 'Менеджер', join: COMPANY, key: 'company.manager_id', names: STAFF_NAMES, none: 'Без менеджера' },
  mentor: {
    title: 'Наставник',
    join: `${COMPANY} LEFT JOIN (
      SELECT manager.id, CASE WHEN 'mentor' = ANY(account.roles) THEN manager.id ELSE manager.parent_id END AS mentor_id
      FROM managers manager JOIN users account ON account.id = manager.user_id) team ON team.id = company.manager_id`,
    key: 'team.mentor_id',
    names: STAFF_NAMES,
    none: 'Без наставника',
  },
  company: {
    title: 'Компания',
    join: '',
    key: 'fact.company_id',
    names: `SELECT id AS key, name, 'ИНН ' || inn AS note FROM companies WHERE ${isWanted('id')}`,
  },
  tag: {
    title: 'Метка',
    join: `${COMPANY} LEFT JOIN bids tagged ON tagged.id = fact.bid_id
      LEFT JOIN LATERAL (SELECT DISTINCT unnest(tagged.tags || company.tags) AS name) tag ON TRUE`,
    key: 'tag.name',
    names: 'SELECT key, key AS name, NULL AS note FROM unnest(CAST(:keys AS text[])) AS key',
    none: 'Без метки',
  },
  course: {
    title: 'Курс',
    join: '',
    key: 'fact.course_id',
    names: `SELECT id AS key, name, cipher AS note FROM courses WHERE ${isWanted('id')}`,
    none: 'Тарифы',
  },
  question: {
    title: 'Вопрос',
    join: '',
    key: 'fact.question_id',
    names: `SELECT question.id AS key, question.title AS name, course.cipher || ' · ' || course.name AS note
      FROM questions question JOIN courses course ON course.id = question.course_id WHERE ${isWanted('question.id')}`,
  },
};
