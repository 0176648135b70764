import { Client } from 'pg';

/** The SQL that this process sends while the work runs. */
export async function statementsOf(work) {
  const spy = jest.spyOn(Client.prototype, 'query');
  try {
    await work();
    return spy.mock.calls.map(([query]) => query.text ?? query);
  } finally {
    spy.mockRestore();
  }
}
