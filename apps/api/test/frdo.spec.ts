import { download, items, ok } from './support/http';
import { sheetRows } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });
beforeAll(() => ok(world.admin.put('/settings').send({ ogrn: '1020000000008' })));

const CITIZENSHIP = 'Гражданство получателя (код страны по ОКСМ)';
const TRADE_PROGRAMME = { study_form: 'Очная', trade_programme: 'Программа переподготовки рабочих, служащих' };

const make = (section = 'po') => world.admin.post('/frdo/workbooks').send({ section });
const makeOne = async (section) => (await ok(make(section))).workbooks[0];
const accept = ({ id }) => ok(world.admin.put(`/frdo/workbooks/${id}/uploaded`));
const due = (query) => items(world.admin.get('/frdo/documents').query(query));

async function rowsOf({ id }) {
  const [header, ...rows] = sheetRows(await download(world.admin, `/frdo/workbooks/${id}/file`));
  return rows.map((row) => Object.fromEntries(header.map((title, place) => [title, row[place] ?? ''])));
}

async function addTrade() {
  const course = await world.addCourse({
    document_kind: 'worker',
    qualification: 'Стропальщик',
    mintrud_program_ids: [],
  });
  await ok(world.admin.put(`/frdo/courses/${course.id}`).send(TRADE_PROGRAMME));
  return course;
}

/** A worker's certificate that lacks nothing. */
async function issue(card) {
  const learners = [{ birth_date: '1990-02-03', sex: 'male', ...card }];
  const training = await world.training('issued', { course: await addTrade(), learners });
  const [paper] = await due({ search: card.last_name });
  return { paper, group: training.group, learner: training.learners[0] };
}

test('a citizenship that is cleared on the card is reported as Russia', async () => {
  const { learner } = await issue({ last_name: 'Гражданов', citizenship: '860' });
  await ok(world.admin.put(`/learners/${learner.id}`).send({ citizenship: null }));
  const file = await makeOne();
  expect(await rowsOf(file)).toMatchObject([{ [CITIZENSHIP]: '643' }]);
  await accept(file);
});
