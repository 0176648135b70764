import { API_PREFIX, buildOpenApi } from '#platform';

let operations;

function describeAll({ paths, components }) {
  const resolved = (schema) =>
    JSON.parse(JSON.stringify(schema), (_, value) =>
      value?.$ref ? resolved(components.schemas[value.$ref.split('/').at(-1)]) : value,
    );
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const [type, content] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
      return {
        name: operation.operationId,
        method,
        path: path.slice(API_PREFIX.length),
        access: operation['x-access'],
        inClass: operation['x-in-class'] ?? false,
        parameters: resolved(operation.parameters ?? []),
        body: content && resolved(content.schema),
        isForm: type === 'multipart/form-data',
      };
    }),
  );
}

/** Every operation of the running API, as its OpenAPI document describes it. */
export const operationsOf = (app) => (operations ??= describeAll(buildOpenApi(app)));

/** Calls an operation with these values for its path's parameters, in their order. */
export function call(user, { method, path }, values) {
  const rest = [...values];
  return user[method](path.replace(/\{\w+\}/g, () => rest.shift()));
}
