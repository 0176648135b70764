import { API_PREFIX, buildOpenApi } from '#platform';

let paths;

/** Every operation of the running API, as its OpenAPI document describes it. */
export const operationsOf = (app) =>
  Object.entries((paths ??= buildOpenApi(app).paths)).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: operation.operationId,
      method,
      path: path.slice(API_PREFIX.length),
      access: operation['x-access'],
      parameters: operation.parameters ?? [],
    })),
  );

/** Calls an operation with these values for its path's parameters, in their order. */
export function call(user, { method, path }, values) {
  const rest = [...values];
  return user[method](path.replace(/\{\w+\}/g, () => rest.shift()));
}
