import { Client } from 'pg';

/** The queue has connections of its own, without the application's options, and uses them in its own time. */
const isApplications = (client) => Boolean(client.connectionParameters.options?.includes('jit=off'));

/** The SQL that the application sends while the work runs. */
export async function statementsOf(work) {
  const spy = jest.spyOn(Client.prototype, 'query');
  try {
    await work();
    const { calls, contexts } = spy.mock;
    return calls.filter((_, index) => isApplications(contexts[index])).map(([query]) => query.text ?? query);
  } finally {
    spy.mockRestore();
  }
}
