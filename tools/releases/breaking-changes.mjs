// Compares two OpenAPI 3.0 files, and names what would break a program written against the first.
import { isDeepStrictEqual } from 'node:util';

const LOWER_LIMITS = ['minimum', 'minLength', 'minItems'];
const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems'];
const NARROWING_RULES = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'exclusiveMinimum', 'exclusiveMaximum'];

const show = JSON.stringify;
const absentFrom = (list = [], others = []) => list.filter((value) => !others.includes(value));
const covers = (wide, narrow) => !wide || wide === narrow || (wide === 'number' && narrow === 'integer');

/** A schema with its references followed and its `allOf` merged. */
function resolve(document, { $ref, allOf = [], ...own }) {
  const target = $ref && $ref.split('/').reduce((node, step) => (step === '#' ? node : node[step]), document);
  return [...(target ? [target] : []), ...allOf]
    .map((part) => resolve(document, part))
    .reduce(
      (merged, part) => ({
        ...part,
        ...merged,
        properties: { ...part.properties, ...merged.properties },
        required: [...(part.required ?? []), ...(merged.required ?? [])],
      }),
      own,
    );
}

function variantsOf(document, schema) {
  const { anyOf, oneOf, ...common } = resolve(document, schema);
  const variants = anyOf ?? oneOf;
  return variants ? variants.flatMap((variant) => variantsOf(document, { ...common, allOf: [variant] })) : [common];
}

/** All that the old version accepted must still be accepted, and mean the same. */
function* narrowedInput(old, now) {
  if (!covers(now.type, old.type)) yield `takes ${now.type} instead of ${old.type ?? 'anything'}`;
  if (old.nullable && !now.nullable) yield 'no longer takes null';
  if (now.enum && !old.enum) yield `takes only ${show(now.enum)}`;
  if (now.enum) for (const value of absentFrom(old.enum, now.enum)) yield `no longer takes ${show(value)}`;
  for (const limit of LOWER_LIMITS) if (now[limit] > (old[limit] ?? -Infinity)) yield `has a higher ${limit}`;
  for (const limit of UPPER_LIMITS) if (now[limit] < (old[limit] ?? Infinity)) yield `has a lower ${limit}`;
  for (const rule of NARROWING_RULES) if (now[rule] && now[rule] !== old[rule]) yield `has a new ${rule}`;
  if ('default' in old && !isDeepStrictEqual(old.default, now.default)) yield 'has another default';
  if (now.additionalProperties === false && old.additionalProperties !== false) yield 'refuses unknown fields';
  for (const name of absentFrom(now.required, old.required)) yield `now requires ${name}`;
}

/** An answer may gain fields and enum values; all else that it holds must be what the old version promised. */
function* widenedOutput(old, now) {
  if (!covers(old.type, now.type)) yield `is ${now.type ?? 'anything'} instead of ${old.type}`;
  if (now.nullable && !old.nullable) yield 'may now be null';
  if (old.format && old.format !== now.format) yield `is no longer a ${old.format}`;
  for (const name of absentFrom(old.required, now.required)) if (now.properties?.[name]) yield `may now lack ${name}`;
}

class Comparison {
  /** The pairs that are being compared, for schemas that contain themselves. */
  #open = [];

  constructor(released, current) {
    Object.assign(this, { released, current });
  }

  schema(old, now, at, isInput) {
    if (this.#open.some((pair) => pair.old === old && pair.now === now)) return [];
    this.#open.push({ old, now });
    const [olds, nows] = [variantsOf(this.released, old), variantsOf(this.current, now)];
    // Each variant that can be sent needs one that reads it. The nearest one explains a miss.
    const breaks = (isInput ? olds : nows).flatMap((sent) => {
      const tries = (isInput ? nows : olds).map((read) =>
        isInput ? this.#variant(sent, read, at, isInput) : this.#variant(read, sent, at, isInput),
      );
      return tries.sort((a, b) => a.length - b.length)[0];
    });
    this.#open.pop();
    return breaks;
  }

  #variant(old, now, at, isInput) {
    const breaks = [...(isInput ? narrowedInput : widenedOutput)(old, now)].map((change) => `${at} ${change}`);
    for (const [name, field] of Object.entries(old.properties ?? {})) {
      const kept = now.properties?.[name];
      breaks.push(...(kept ? this.schema(field, kept, `${at}.${name}`, isInput) : [`${at}.${name} is removed`]));
    }
    for (const key of ['items', 'additionalProperties']) {
      const [before, after] = [old[key], now[key]].map((inner) => (typeof inner === 'object' ? inner : undefined));
      if (before || after) breaks.push(...this.schema(before ?? {}, after ?? {}, `${at}[]`, isInput));
    }
    return breaks;
  }

  content(old, now, at, isInput) {
    return Object.entries(old?.content ?? {}).flatMap(([type, { schema }]) => {
      const kept = now?.content?.[type];
      return kept ? this.schema(schema, kept.schema, at, isInput) : [`${at} is no longer ${type}`];
    });
  }

  *operation(old, now) {
    const [before, after] = [old['x-access'], now['x-access']];
    if (after !== 'public')
      for (const role of before === 'public' ? ['visitors'] : absentFrom(before, after)) yield `is closed to ${role}`;
    if (old['x-in-class'] && !now['x-in-class']) yield 'is closed to class sessions';

    for (const [name, { schema }] of old.inputs) {
      const kept = now.inputs.get(name);
      yield* kept ? this.schema(schema, kept.schema, name, true) : [`${name} is removed`];
    }
    for (const [name, { required }] of now.inputs)
      if (required && !old.inputs.get(name)?.required) yield `now requires ${name}`;
    if (now.requestBody?.required && !old.requestBody?.required) yield 'now requires a body';
    yield* this.content(old.requestBody, now.requestBody, 'body', true);

    for (const [status, answer] of Object.entries(old.responses)) {
      const kept = now.responses[status];
      yield* kept ? this.content(answer, kept, `answer ${status}`, false) : [`no longer answers ${status}`];
    }
  }
}

/** A caller never sees the name of a path's parameter, so those are known by their places. */
function operationsOf({ paths }) {
  const operations = new Map();
  for (const [path, methods] of Object.entries(paths)) {
    const places = path.match(/{\w+}/g) ?? [];
    const nameOf = (input) => `${input.in} ${input.in === 'path' ? places.indexOf(`{${input.name}}`) + 1 : input.name}`;
    for (const [method, operation] of Object.entries(methods)) {
      const inputs = new Map((operation.parameters ?? []).map((input) => [nameOf(input), input]));
      const title = `${method.toUpperCase()} ${path}`;
      operations.set(title.replace(/{\w+}/g, '{}'), { ...operation, title, inputs });
    }
  }
  return operations;
}

export function breakingChanges(released, current) {
  const comparison = new Comparison(released, current);
  const present = operationsOf(current);
  return [...operationsOf(released)].flatMap(([key, old]) => {
    const breaks = present.has(key) ? comparison.operation(old, present.get(key)) : ['is removed'];
    return [...new Set(breaks)].map((change) => `${old.title}: ${change}`);
  });
}
