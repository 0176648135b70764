import { CheckoutService } from '#orders';
import { AccountsService } from '#people';
import crypto from 'node:crypto';
import { download, ok, race, times } from './support/http';
import { COMMISSION, learnerInput } from './support/samples';
import { answersTo } from './support/training';
import { useWorld } from './support/world';

const world = useWorld();

afterEach(() => jest.restoreAllMocks());

const rowsOf = (table, column, id) => world.db.sql(`SELECT * FROM ${table} WHERE ${column} = $1`, [id]);
const fromOne = (count, format = String) => Array.from({ length: count }, (_, index) => format(index + 1));

describe('twenty of the same request at once', () => {
  test('checkouts make one invoice and one group', async () => {
    const training = await world.training('draft');
    expect(await race(20, () => training.checkout())).toEqual({ 200: 1, '409 bid_registered': 19 });
    expect(await rowsOf('invoices', 'bid_id', training.bid.id)).toHaveLength(1);
    expect(await rowsOf('edu_groups', 'bid_id', training.bid.id)).toHaveLength(1);
  });

  test('payments record the money and enrol once', async () => {
    const training = await world.training('registered', { learners: 2 });
    expect(await race(20, () => training.pay())).toEqual({ 200: 1, '409 bid_paid': 19 });
    expect(await rowsOf('payments', 'bid_id', training.bid.id)).toMatchObject([{ amount: training.bid.total }]);
    expect((await training.currentGroup()).learners_count).toBe(2);
  });

  test('of payments and cancellations exactly one wins', async () => {
    const training = await world.training('registered');
    const tally = await race(20, (index) =>
      index % 2 ? training.pay() : world.client.delete(`/bids/${training.bid.id}`),
    );
    expect([
      { 200: 1, '409 bid_paid': 19 },
      { 204: 1, '409 bid_cancelled': 19 },
    ]).toContainEqual(tally);
  });

  test('starts open one attempt, and finishes grade it once', async () => {
    const student = await (await world.training('dated')).student();
    const attempts = await times(20, () => ok(student.start()));
    expect(new Set(attempts.map(({ id }) => id)).size).toBe(1);

    const [attempt] = attempts;
    const results = await times(20, (index) => ok(student.finish(attempt, answersTo(attempt, index % 3, index + 1))));
    expect(results).toEqual(Array(20).fill(results[0]));
    expect(await student.enrollment()).toMatchObject({ results: [results[0]], attempts_left: 1 });
  });

  test('issues make one set of documents, and downloads one file', async () => {
    const training = await world.training('tested', { learners: 2 });
    expect(await race(20, () => training.issue())).toEqual({ 200: 1, '409 nothing_to_issue': 19 });
    const documents = await training.documents();
    expect(documents.map(({ kind }) => kind)).toEqual(['protocol', 'certificate', 'certificate']);

    await times(20, () => download(world.client, documents[0].file_url));
    expect(await rowsOf('files', 'name', `Протокол № ${documents[0].number}.pdf`)).toHaveLength(1);
  });

  test('one СНИЛС makes one employee and leaves no spare account', async () => {
    const input = { ...learnerInput(), company_id: world.company.id };
    expect(await race(20, () => world.client.post('/learners').send(input))).toEqual({ 201: 1, '409 snils_taken': 19 });
    expect(await rowsOf('users', 'email', input.email)).toHaveLength(1);
  });

  test('namesakes who draw the same login all get one of their own', async () => {
    const { randomInt } = crypto;
    jest
      .spyOn(crypto, 'randomInt')
      .mockImplementation((...bounds) => (bounds[0] === 1000 ? 1000 : randomInt(...bounds)));
    const logins = await times(20, async () => (await world.addLearner(world.company, { last_name: 'Тёзка' })).login);
    expect(new Set(logins).size).toBe(20);
    expect(logins).toContain('tezka1000');
  });

  test('edits of a commission leave one set of members', async () => {
    const path = `/commissions/${world.commission.id}`;
    expect(await race(20, () => world.admin.put(path).send(COMMISSION))).toEqual({ 200: 20 });
    expect((await ok(world.admin.get(path))).members).toMatchObject(COMMISSION.members);
  });

  test('edits of an employee leave the account in step with the card', async () => {
    const { id, login } = await world.addLearner();
    const fields = ['last_name', 'first_name', 'middle_name'];
    await times(20, (index) => ok(world.client.put(`/learners/${id}`).send({ [fields[index % 3]]: `Имя${index}` })));
    const card = await ok(world.client.get(`/learners/${id}`));
    expect(await rowsOf('users', 'login', login)).toMatchObject([{ name: fields.map((name) => card[name]).join(' ') }]);
  });
});

describe('numbers', () => {
  test('twenty bids at once get one flow, and numbers with no gap or double', async () => {
    world.travelTo('2035-06-03');
    const trainings = await times(20, () => world.training('draft'));
    await times(20, (index) => trainings[index].reach('tested'));
    expect(trainings.map(({ bid }) => bid.order.number).sort()).toEqual(fromOne(20).sort());
    expect(new Set(trainings.map(({ group }) => group.flow_id)).size).toBe(1);

    await times(20, (index) => ok(trainings[index].issue()));
    const documents = await times(20, (index) => trainings[index].documents());
    expect(documents.map(([protocol]) => protocol.number).sort()).toEqual(fromOne(20, (n) => `${n}/35`).sort());
    expect(documents.map(([, certificate]) => certificate.number).sort()).toEqual(
      fromOne(20, (n) => `35-${String(n).padStart(5, '0')}`),
    );
  });

  test('a checkout that is rolled back gives its number to another', async () => {
    world.travelTo('2036-06-03');
    const actor = await world.app.get(AccountsService).actorFor(world.admin.me.id);
    const trainings = await times(20, () => world.training('draft'));
    const checkOutAndCrash = ({ bid }) =>
      world.db.transaction(async () => {
        await world.app.get(CheckoutService).register(actor, bid.id, {});
        throw new Error('Crashed');
      });
    const bids = await times(20, (index) =>
      index % 2
        ? ok(trainings[index].checkout())
        : expect(checkOutAndCrash(trainings[index])).rejects.toThrow('Crashed'),
    );
    expect(bids.flatMap((bid) => bid?.order.number ?? []).sort()).toEqual(fromOne(10).sort());
  });

  test("every series starts anew at the centre's New Year", async () => {
    async function numbersAt(instant) {
      world.travelTo(instant);
      const training = await world.training('issued');
      return [training.bid.order, ...(await training.documents())].map(({ number }) => number);
    }
    expect(await numbersAt('2037-12-31T23:50+03:00')).toEqual(['1', '1/37', '37-00001']);
    expect(await numbersAt('2037-12-31T23:55+03:00')).toEqual(['2', '2/37', '37-00002']);
    expect(await numbersAt('2038-01-01T00:00+03:00')).toEqual(['1', '1/38', '38-00001']);
  });
});
