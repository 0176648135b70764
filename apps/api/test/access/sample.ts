import { createHash } from 'node:crypto';

const { THOROUGH, SEED = '1' } = process.env;

const rankOf = (key) => createHash('sha1').update(`${SEED} ${key}`).digest().readUInt32BE();

/** `count` of the items, the same for the same `SEED` and `key`. */
export const draw = (items, count, key) =>
  items
    .map((item, index) => [rankOf(`${key} ${index}`), item])
    .sort(([a], [b]) => a - b)
    .slice(0, count)
    .map(([, item]) => item);

/** The same, or all of them with `THOROUGH=1`. */
export const sample = (items, count, key) => (THOROUGH ? items : draw(items, count, key));

export const TIME_LIMIT_MS = THOROUGH ? 1_800_000 : undefined;
