import { breakingChanges } from './breaking-changes.mjs';

const PATH = '/bids/{id}';
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const object = (properties, required = []) => ({ type: 'object', properties, required });

function api(change = (_parts) => undefined) {
  const input = object(
    {
      name: { type: 'string', minLength: 1, maxLength: 100 },
      kind: { type: 'string', enum: ['paid', 'free'] },
      price: { type: 'number', minimum: 0, maximum: 10, nullable: true },
      lines: { type: 'array', maxItems: 5, items: { anyOf: [{ type: 'integer' }, object({ id: { type: 'integer' } })] } },
    },
    ['name'],
  );
  const bid = object(
    {
      total: { type: 'integer' },
      paid_on: { type: 'string', format: 'date' },
      status: { type: 'string', enum: ['draft'] },
      parent: { nullable: true, allOf: [ref('Bid')] },
      sums: { type: 'object', additionalProperties: { type: 'integer' } },
      blocks: { type: 'array', items: { oneOf: [object({ text: { type: 'string' } }, ['text']), { type: 'integer' }] } },
    },
    ['total'],
  );
  const put = {
    'x-access': ['admin', 'client'],
    'x-in-class': true,
    parameters: [
      { name: 'id', in: 'path', required: true, schema: { type: 'integer' } },
      { name: 'page', in: 'query', required: false, schema: { type: 'integer', default: 1 } },
    ],
    requestBody: { required: true, ...json(ref('Input')) },
    responses: { 200: json(ref('Bid')) },
  };
  const post = { 'x-access': 'public', responses: { 204: {} } };
  const document = { paths: { [PATH]: { put, post } }, components: { schemas: { Input: input, Bid: bid } } };
  change({ document, put, post, input, bid, takes: input.properties, gives: bid.properties });
  return document;
}

const BREAKS = {
  'POST: is removed': ({ document }) => delete document.paths[PATH].post,
  'POST: is closed to visitors': ({ post }) => (post['x-access'] = ['admin']),
  'POST: now requires a body': ({ post }) => (post.requestBody = { required: true, ...json(object({})) }),
  'POST: no longer answers 204': ({ post }) => (post.responses = { 200: {} }),
  'PUT: is closed to client': ({ put }) => put['x-access'].pop(),
  'PUT: is closed to class sessions': ({ put }) => delete put['x-in-class'],
  'PUT: query page is removed': ({ put }) => put.parameters.pop(),
  'PUT: now requires query page': ({ put }) => (put.parameters[1].required = true),
  'PUT: now requires query year': ({ put }) => put.parameters.push({ name: 'year', in: 'query', required: true }),
  'PUT: query page has another default': ({ put }) => (put.parameters[1].schema.default = 2),
  'PUT: path 1 has a lower maximum': ({ put }) => (put.parameters[0].schema.maximum = 9),
  'PUT: body is no longer application/json': ({ put }) => (put.requestBody.content = { 'multipart/form-data': {} }),
  'PUT: body.kind is removed': ({ takes }) => delete takes.kind,
  'PUT: body.kind no longer takes "free"': ({ takes }) => takes.kind.enum.pop(),
  'PUT: body now requires kind': ({ input }) => input.required.push('kind'),
  'PUT: body refuses unknown fields': ({ input }) => (input.additionalProperties = false),
  'PUT: body.price takes integer instead of number': ({ takes }) => (takes.price.type = 'integer'),
  'PUT: body.price no longer takes null': ({ takes }) => delete takes.price.nullable,
  'PUT: body.price has a higher minimum': ({ takes }) => (takes.price.minimum = 1),
  'PUT: body.price has a lower maximum': ({ takes }) => (takes.price.maximum = 9),
  'PUT: body.price has a new exclusiveMinimum': ({ takes }) => (takes.price.exclusiveMinimum = true),
  'PUT: body.name has a higher minLength': ({ takes }) => (takes.name.minLength = 2),
  'PUT: body.name has a lower maxLength': ({ takes }) => (takes.name.maxLength = 99),
  'PUT: body.name has a new pattern': ({ takes }) => (takes.name.pattern = '^a'),
  'PUT: body.name takes only ["a"]': ({ takes }) => (takes.name.enum = ['a']),
  'PUT: body.lines has a lower maxItems': ({ takes }) => (takes.lines.maxItems = 4),
  'PUT: body.lines[] takes object instead of integer': ({ takes }) => takes.lines.items.anyOf.shift(),
  'PUT: body.lines[].id is removed': ({ takes }) => delete takes.lines.items.anyOf[1].properties.id,
  'PUT: answer 200 is no longer application/json': ({ put }) => (put.responses[200] = {}),
  'PUT: answer 200.total is removed': ({ gives }) => delete gives.total,
  'PUT: answer 200.total may now be null': ({ gives }) => (gives.total.nullable = true),
  'PUT: answer 200.total is number instead of integer': ({ gives }) => (gives.total.type = 'number'),
  'PUT: answer 200 may now lack total': ({ bid }) => (bid.required = []),
  'PUT: answer 200.paid_on is no longer a date': ({ gives }) => (gives.paid_on.format = 'date-time'),
  'PUT: answer 200.sums[] is string instead of integer': ({ gives }) => (gives.sums.additionalProperties.type = 'string'),
  'PUT: answer 200.blocks[].text may now be null': ({ gives }) =>
    (gives.blocks.items.oneOf[0].properties.text.nullable = true),
  'PUT: answer 200.blocks[] is boolean instead of integer': ({ gives }) =>
    gives.blocks.items.oneOf.push({ type: 'boolean' }),
};

const HARMLESS = {
  nothing: () => undefined,
  'a new operation': ({ document, post }) => (document.paths['/new'] = { post }),
  'wider access': ({ put }) => (put['x-access'] = 'public'),
  'new optional inputs': ({ put, takes }) => {
    put.parameters.push({ name: 'year', in: 'query' });
    takes.note = { type: 'string' };
  },
  'looser input': ({ input, takes }) => {
    input.required = [];
    takes.kind.enum.push('gift');
    takes.name = { anyOf: [{ type: 'string', maxLength: 200, nullable: true }, { type: 'integer' }] };
  },
  'a fuller answer': ({ bid, gives }) => {
    gives.note = { type: 'string', nullable: true };
    gives.status.enum.push('paid');
    bid.required.push('status');
    delete gives.parent.nullable;
  },
  'new names for a schema and a path parameter': ({ document, put, input }) => {
    document.components.schemas.BidInput = input;
    put.requestBody = json(ref('BidInput'));
    put.parameters[0].name = 'bid_id';
    document.paths = { '/bids/{bid_id}': document.paths[PATH] };
  },
};

test.each(Object.entries(BREAKS))('%s', (expected, change) => {
  expect(breakingChanges(api(), api(change))).toContain(expected.replace(':', ` ${PATH}:`));
});

test.each(Object.entries(HARMLESS))('%s breaks nobody', (_, change) => {
  expect(breakingChanges(api(), api(change))).toEqual([]);
});
