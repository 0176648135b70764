import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Everyone who calls every operation, with their role. `classroom` is the learner, signed in by a class code. */
export const ROLE_OF = {
  visitor: null,
  admin: 'admin',
  komdir: 'komdir',
  mentor: 'mentor',
  manager: 'manager',
  owner: 'client',
  colleague: 'client',
  foreman: 'client',
  learner: 'learner',
  classroom: 'learner',
};
export const CALLERS = Object.keys(ROLE_OF);

const CIRCLES = {
  heads: 'admin komdir',
  planners: 'heads manager',
  staff: 'heads mentor manager',
  clients: 'owner colleague foreman',
  office: 'staff clients',
  students: 'clients learner',
  users: 'office learner',
  anyone: 'users classroom visitor',
};

export const callersIn = (words) =>
  words.split(' ').flatMap((word) => {
    if (word in ROLE_OF) return [word];
    if (word in CIRCLES) return callersIn(CIRCLES[word]);
    throw new Error(`The access table names an unknown caller: ${word}`);
  });

export const TOPICS = readdirSync(join(__dirname, 'table')).map((file) => file.replace(/\.ts$/, ''));

/** A topic's rows, aimed at one side's records. docs/development.md describes the form of a row. */
export function rowsOf(topic, side, centre, caller = 'owner') {
  const our = { ...side, me: { ...side.people.owner, ...side.people[caller] } };
  return Object.entries(jest.requireActual(`./table/${topic}`).rows(our, centre)).map(
    ([label, [who, path = [], input = {}, options = {}]]) => ({
      label,
      name: label.split(':')[0],
      who: callersIn(who),
      path,
      input,
      ...options,
    }),
  );
}
