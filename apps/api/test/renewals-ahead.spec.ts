import { GroupLifecycle } from '#learning';
import * as XLSX from '@e965/xlsx';
import { download, ok } from './support/http';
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

test("a report to a month's end lists what expires in the three whole months after it", async () => {
  const company = await world.addCompany();
  world.travelTo('2030-05-31');
  await world.training('issued', { company, course: await world.addCourse({ validity_months: 7 }) });
  async function expiringAfter(day) {
    const file = await download(world.admin, `/bids/period_report/2030-09-01/${day}?company_id=${company.id}`);
    return XLSX.utils.sheet_to_json(XLSX.read(file).Sheets['Истекает за 3 месяца']).length;
  }
  expect([await expiringAfter('2030-09-29'), await expiringAfter('2030-09-30')]).toEqual([0, 1]);
});

function furtherTrainingOf(company, learners) {
  async function order(course, stage) {
    const bid = await ok(world.admin.post('/bids').send({ company_id: company.id }));
    await ok(world.admin.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids: [learners[0].id] }));
    await new Training(world, { bid, course, learners }).reach(stage, {});
  }
  return { order, listed: async () => (await ok(world.admin.get(`/companies/${company.id}/employees`))).items[0] };
}

test('a renewal covers the certificate of its course, though the course has changed its programmes', async () => {
  world.travelTo('2030-03-11');
  const [company, course] = [
    await world.addCompany(),
    await world.addCourse({ mintrud_program_ids: [3], validity_months: 6 }),
  ];
  const { learners } = await world.training('issued', { company, course });
  const { order, listed } = furtherTrainingOf(company, learners);
  world.travelTo('2030-10-01');
  await ok(world.admin.put(`/courses/${course.id}`).send({ mintrud_program_ids: [4] }));
  expect(await listed()).toMatchObject({ training_status: 'expired' });
  await order(course, 'issued');
  expect(await listed()).toMatchObject({ training_status: 'trained', valid_until: '2031-04-01' });
});

test("an employee's status follows programmes across courses, and forgets a course that they never came to", async () => {
  const company = await world.addCompany();
  const courseOf = (mintrud_program_ids, validity_months) => world.addCourse({ mintrud_program_ids, validity_months });
  const { learners } = await world.training('issued', { company, course: await courseOf([3], 6) });
  const { order, listed } = furtherTrainingOf(company, learners);
  await order(await courseOf([9], 36), 'dated');
  expect(await listed()).toMatchObject({ training_status: 'studying' });
  world.travelTo('2030-10-01');
  await world.app.get(GroupLifecycle).advanceByDate();
  expect(await listed()).toMatchObject({ training_status: 'expired', valid_until: '2030-09-11' });
  await order(await courseOf([3, 4], 36), 'issued');
  expect(await listed()).toMatchObject({ training_status: 'trained', valid_until: '2033-10-01' });
});
