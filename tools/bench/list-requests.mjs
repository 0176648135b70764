const REPORTS = /^\/(stats|analytics)\/|^\/(search|flows\/counter|educations\/counters\/by_month|bids\/month_count)$/;
const TEXT_FILTERS = ['search', 'name', 'fio', 'course_name', 'cipher', 'client_email', 'tags', 'position', 'q'];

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

/** Each value of a choice or a flag, and a common and a rare word for a text. */
function valuesOf({ name, schema }, { company_id, group }) {
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true];
  if (TEXT_FILTERS.includes(name)) return ['иванов', 'воробьищев пётр'];
  const value = { company_id, course_id: group.course_id, flow_id: group.flow_id, bid_id: group.bid_id }[name];
  return value ? [value] : [];
}

function queriesOf(parameters, seeded) {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const firstValues = inQuery.filter(({ required }) => required).map((one) => [one.name, valuesOf(one, seeded)[0]]);
  const changes = inQuery.flatMap((one) => valuesOf(one, seeded).map((value) => ({ [one.name]: value })));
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
    return [...queries].map((query) => ({ pattern, roles, url: `${path}?${own}${query}` }));
  });
}
