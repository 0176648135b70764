import { ok } from './support/http';
import { Training } from './support/training';
import { useWorld } from './support/world';

const world = useWorld();

async function renewalsAhead() {
  const { figures } = await ok(world.admin.get('/stats/renewals-ahead'));
  return figures.find(({ measure }) => measure === 'renewals').current.value;
}

test('a paper that never expires takes the place of one that is running out', async () => {
  const addCourse = (validity_months) => world.addCourse({ mintrud_program_ids: [3], validity_months });
  const { learners } = await world.training('issued', { course: await addCourse(6), learners: 2 });
  expect(await renewalsAhead()).toBe(2);

  const course = await addCourse(null);
  const bid = await ok(world.admin.post('/bids').send({ company_id: world.company.id }));
  await ok(world.admin.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids: [learners[0].id] }));
  await new Training(world, { bid, course, learners: [learners[0]] }).reach('issued', {});
  expect(await renewalsAhead()).toBe(1);
});
