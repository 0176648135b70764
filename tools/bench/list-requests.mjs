import { BASE } from './copy-rows.mjs';

const REPORTS = /^\/(stats|analytics)\/|^\/search$|\/(counter|by_month|month_count|summary|reconciliation|tags)$/;
const TEXT_FILTERS = ['search', 'name', 'fio', 'course_name', 'cipher', 'client_email', 'tags', 'value'];

/** A word that one person in seven has in their name, and a name that few have. */
const WORDS = ['иванов', 'воробьищев пётр'];

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

function pathValues({ company_id, learner_id, group }) {
  return [
    [/(?<=^\/(companies|tariffs\/transactions|bonuses\/transactions)\/)\{id\}/, company_id],
    [/(?<=(company|company_id)\/)\{\w+\}|\{companyId\}/, company_id],
    [/(?<=learners\/)\{\w+\}/, learner_id],
    [/(?<=edu-groups\/)\{id\}/, group.id],
    [/(?<=flows\/)\{id\}/, group.flow_id],
    [/(?<=bids\/)\{\w+\}/, group.bid_id],
    [/(?<=courses\/)\{\w+\}/, group.course_id],
  ];
}

/** Each value of a choice or a flag, a common and a rare word for a text, and one seeded value for the rest. */
function valuesOf({ name, schema }, { company_id, learner_id, group }) {
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true, false];
  if (TEXT_FILTERS.includes(name)) return WORDS;
  const value = {
    page: 20,
    company_id,
    learner_id,
    edu_group_id: group.id,
    protocol_id: group.id,
    course_id: group.course_id,
    flow_id: group.flow_id,
    bid_id: group.bid_id,
    manager_id: BASE + 1,
    position: 'Слесарь 1 разряда',
    department: 'Цех 1',
    fio_exact: 'Иванов Пётр Ильич',
    client_phone: '900',
    tag: 'тендер',
    from: daysAgo(90),
    created_from: daysAgo(90),
    until: daysAgo(-45),
    date: [daysAgo(-45), daysAgo(45)],
  }[name];
  return [value ?? []].flat();
}

function queriesOf(parameters, seeded) {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const firstValues = inQuery.filter(({ required }) => required).map((one) => [one.name, valuesOf(one, seeded)[0]]);
  // A flow's `key` only says where to look for `value`.
  const changeOf = (name, value) => (name === 'key' ? { key: value, value: WORDS[0] } : { [name]: value });
  const changes = inQuery.flatMap((one) => valuesOf(one, seeded).map((value) => changeOf(one.name, value)));
  return [{}, ...changes].map((change) =>
    String(new URLSearchParams({ ...Object.fromEntries(firstValues), ...change })),
  );
}

/**
 * Every paged list and statistic of the API: plain, and with each of its sorts and filters in turn.
 * A list inside a record that the seed does not enlarge, such as a commission, is left out.
 */
export function listRequests(openApi, seeded) {
  return Object.entries(openApi.paths).flatMap(([address, { get }]) => {
    const pattern = address.replace('/api/v1', '');
    const { parameters = [], 'x-access': roles } = get ?? {};
    const answersJson = get?.responses[200]?.content?.['application/json'];
    if (!answersJson || !(REPORTS.test(pattern) || parameters.some(({ name }) => name === 'per_page'))) return [];
    const path = pathValues(seeded).reduce((filled, [hole, value]) => filled.replace(hole, value), pattern);
    if (path.includes('{')) return [];
    const own = pattern === '/admission' ? `company_id=${seeded.company_id}&` : '';
    const queries = new Set(queriesOf(parameters, seeded).filter((query) => !(own && query.includes('company_id'))));
    return [...queries].map((query) => ({ roles, url: `${path}?${own}${query}` }));
  });
}
