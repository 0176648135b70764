import { MAX_ID } from '#platform';
import { PDF, PNG, SCORM, STAFF_LIST } from './records/files';
import { formOf, Raw } from './requests';

/** Three bytes a letter and hard to compress, as an index likes least. */
const noise = (length) =>
  Array.from({ length }, (_, index) => String.fromCharCode(0x4e00 + ((index * index * 7919 + index) % 20_000))).join(
    '',
  );

const DEPTH = 20_000;
const NESTED = { list: '['.repeat(DEPTH) + ']'.repeat(DEPTH), object: `${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}` };

const isFile = ({ format }) => format === 'binary';
const inJson = ({ place }) => place === 'json';
const inAddress = ({ place }) => place === 'path' || place === 'query';
const isText = (field) => field.type === 'string' && !isFile(field);
const isFreeText = (field) => isText(field) && !field.enum && !field.format;
const isNumber = ({ type }) => type === 'integer' || type === 'number';
const isDate = ({ format }) => format === 'date';
const isList = ({ type }) => type === 'array';
const inJsonUnless = (type) => (field) => inJson(field) && field.type !== undefined && field.type !== type;
const copies = (count, [item]) => Array(count).fill(item ?? 1);

/** `[which fields, the value]`. A function makes the value from the field's schema and the row's own value. */
export const WRONG_VALUES = {
  'a list for one value': [inJsonUnless('array'), [[1]]],
  'an object for one value': [(field) => inJsonUnless('object')(field), { toString: 1, valueOf: 1 }],
  'true for another type': [inJsonUnless('boolean'), true],
  'text for another type': [(field) => !isFile(field) && field.type !== undefined && !isText(field), 'текст'],
  'a deep list': [(field) => inJson(field) && field.type !== undefined, new Raw(NESTED.list)],
  'a deep object': [inJsonUnless('object'), new Raw(NESTED.object)],
  'a negative number': [isNumber, -1],
  'a fraction': [({ type }) => type === 'integer', 1.5],
  'a number past 2^53': [isNumber, 2 ** 60],
  'an infinite number': [(field) => isNumber(field) && field.place !== 'form', new Raw('1e999')],
  'one over the limit': [({ maximum }) => maximum < 2 ** 52, ({ maximum }) => maximum + 1],
  NUL: [isText, 'а\0б'],
  'a lone surrogate': [(field) => isText(field) && inJson(field), 'а\ud83d'],
  'a long text': [isText, (field) => 'я'.repeat(inAddress(field) ? 2100 : (field.maxLength ?? 100_000) + 1)],
  'an impossible date': [isDate, '2030-02-30'],
  'the year 0': [isDate, '0000-01-01'],
  'the year 9999': [isDate, '9999-12-31'],
  'a huge list': [isList, (_, own = []) => copies(typeof own[0] === 'object' ? 5001 : 50_001, own)],
  'a repeated parameter': [({ place }) => place === 'query' || place === 'form', (_, own = 1) => [own, own]],
  'an empty file': [isFile, Buffer.of()],
};

/** These may be right for a field. Either answer will do, if the refusal is clear. */
export const ODD_VALUES = {
  null: [inJson, null],
  zero: [isNumber, 0],
  'the least number': [({ minimum }) => minimum > 0, ({ minimum }) => minimum],
  'the greatest number': [({ maximum }) => maximum !== undefined, ({ maximum }) => maximum],
  'int4 overflow': [isNumber, MAX_ID + 1],
  'int4 overflow as text': [isFreeText, String(MAX_ID + 1)],
  'int8 overflow as text': [isFreeText, '9'.repeat(20)],
  'no text': [(field) => !isFile(field) && field.place !== 'path', ''],
  'invisible text': [isFreeText, '\u200b \u00ad'],
  'the longest text': [
    (field) => isFreeText(field) && field.maxLength !== undefined,
    (field) => noise(Math.min(field.maxLength, inAddress(field) ? 500 : 5000)),
  ],
  punctuation: [isFreeText, `'"\\%_ :id $1 & | !(* {n} <`],
  "a prototype's key": [isText, 'constructor'],
  'a bad escape': [inAddress, new Raw('%E0%A4%ED%A0%80%')],
  'a nested parameter': [({ place }) => place === 'query', (field) => new Raw(`&${field.name}[a][toString]=1`)],
  'the first day': [isDate, '1900-01-01'],
  'the last day': [isDate, '2099-12-31'],
  'an empty list': [isList, []],
  'a list with repeats': [isList, (_, own = []) => copies(2, own)],
  'odd keys': [({ type }) => type === 'object', new Raw('{"__proto__":{"a":1},"constructor":"а","а\\u0000":"б"}')],
  ...Object.fromEntries(
    Object.entries({
      text: Buffer.from('Просто текст\0'),
      noise: Buffer.from(noise(400), 'utf16le'),
      'a picture': PNG,
      'half a picture': PNG.subarray(0, 40),
      'a PDF': PDF,
      'a zip': SCORM,
      'half a zip': SCORM.subarray(0, 200),
      'a table': STAFF_LIST,
    }).map(([name, bytes]) => [`${name} for the file`, [isFile, bytes]]),
  ),
};

const json = (bytes) => () => ({ type: 'application/json', bytes });
const fileFieldOf = (input) => Object.keys(input).find((name) => Buffer.isBuffer(input[name]));

/** Whole bodies, made from the row's input. Each must be refused. */
export const WRONG_BODIES = {
  json: {
    'cut JSON': json('{"name":'),
    'a list for the body': json('[[]]'),
    'a number for the body': json('7'),
    'a deep body': json(NESTED.list),
    'a form for JSON': () => formOf({ name: 'Текст' }),
    'text for JSON': () => ({ type: 'text/plain', bytes: '{}' }),
    'a body in another charset': () => ({ type: 'application/json; charset=koi8-r', bytes: '{}' }),
  },
  form: {
    'JSON for a form': json('{}'),
    'a form with no boundary': (input) => ({ ...formOf(input), type: 'multipart/form-data' }),
    'a cut form': (input) => ({ ...formOf(input), bytes: formOf(input).bytes.subarray(0, -30) }),
    'a form of garbage': (input) => ({ ...formOf(input), bytes: '--dopusk-test-boundary\r\n\0\r\n\r\n' }),
    'a form with no file': () => formOf({}),
    'a file in another field': () => formOf({ other: PDF }),
    'text for the file': (input) => formOf({ ...input, [fileFieldOf(input)]: 'текст' }),
    'a form of 100 fields': (input) => formOf({ ...input, extra: Array(100).fill(1) }),
  },
};

export const ODD_BODIES = {
  json: { 'no body': () => ({}) },
  form: {
    'a file name with a path': (input) => formOf(input, '../../%00\u202e.\\..'),
    'a long file name': (input) => formOf(input, `${'😀'.repeat(300)}.pdf1`),
    'nested form fields': (input) => formOf({ ...input, 'mapping[toString]': 1, 'title[99999999]': 1 }),
  },
};
