/** The first shape that a schema allows besides null. */
function plain(schema) {
  const shapes = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (shapes) return plain(shapes.find(({ type }) => type !== 'null'));
  return { ...schema, type: [schema.type].flat().find((type) => type !== 'null') };
}

function* within(given, place, at) {
  const schema = plain(given);
  if (at.length > 1) yield { ...schema, place, at };
  if (schema.items) yield* within(schema.items, place, [...at, 0]);
  for (const [name, inner] of Object.entries(schema.properties ?? {})) yield* within(inner, place, [...at, name]);
}

/** Every place of an operation that takes a value: its schema, its `place`, and its address in a row (`at`). */
export function fieldsOf({ path, parameters, body, isForm }) {
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  return [
    ...parameters.map(({ name, in: place, schema }) => ({
      ...plain(schema),
      place,
      name,
      at: place === 'path' ? ['path', names.indexOf(name)] : ['input', name],
    })),
    ...(body ? within(body, isForm ? 'form' : 'json', ['input']) : []),
  ];
}

/** A field's own name; an item of a list has the list's. */
export const keyOf = ({ name, at }) => name ?? at.findLast((step) => typeof step === 'string');

export const valueAt = (value, at) => at.reduce((inner, step) => inner?.[step], value);

/** A copy with one value put in, along with whatever has to hold it. */
export function withValue(holder, [step, ...rest], value) {
  if (step === undefined) return value;
  const copy = typeof step === 'number' ? [...(holder ?? [])] : { ...holder };
  copy[step] = withValue(copy[step], rest, value);
  return copy;
}

const isTree = (value) => typeof value === 'object' && value !== null && !Buffer.isBuffer(value);

/** The address of each plain value in a row's path and input. */
export function leavesOf({ path, input }) {
  const walk = (value, at) =>
    isTree(value)
      ? Object.keys(value).flatMap((key) => walk(value[key], [...at, Array.isArray(value) ? Number(key) : key]))
      : [at];
  return walk({ path, input }, []);
}
