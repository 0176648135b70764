import { Deliveries } from '#documents';
import { trackCheckDigit } from '@dopusk/ru';
import { addProgramme, plan } from './briefings';
import { Customer } from './customer';
import { ok } from './http';
import { COMMISSION, courseInput } from './samples';
import { Training } from './training';

/** Times are Moscow's, three hours ahead of UTC: 00:10 on the 1st is still the month before in UTC. */
const moscow = (time) => `${time}+03:00`;

async function addCourses(world) {
  const rules = { questions: courseInput().questions.slice(0, 4), test_shuffle_questions: false };
  const add = (name, price, mintrud_program_ids, more) =>
    world.addCourse({ name, price, mintrud_program_ids, ...rules, ...more });
  return {
    a: await add('Курс А', 1000_00, [3]),
    b: await add('Курс Б', 3000_00, [4]),
    both: await add('Курс А и Б', 3500_00, [3, 4]),
  };
}

/** 2027 and 2028: tests, papers and parcels. */
async function teach(world, { a, b, both }) {
  const { admin, company, otherCompany } = world;
  let serial = 10_000;
  function post({ bid }, time) {
    world.travelTo(moscow(time));
    const leading = `00000101${++serial}`;
    const number = leading + trackCheckDigit(leading);
    return ok(admin.post('/pochta/tracking').send({ company_id: bid.company_id, bid_id: bid.id, number }));
  }
  async function again(learner, course, stage) {
    const bid = await ok(admin.post('/bids').send({ company_id: learner.company_id }));
    await ok(admin.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids: [learner.id] }));
    return new Training(world, { bid, course, learners: [learner] }).reach(stage, {});
  }

  // Ends on 2 April. Антонов passes at once, Борисов on a retry, Волков fails, Гусев has an attempt left.
  world.travelTo('2027-03-29');
  const first = await world.training('dated', { course: a, learners: 4 });
  await post(first, '2027-03-30T12:00');
  world.travelTo(moscow('2027-03-31T23:50'));
  await (await first.student(0)).sit(4);
  world.travelTo(moscow('2027-04-01T00:10'));
  for (const [index, rightCounts] of [
    [1, [2, 3]],
    [2, [0, 1]],
    [3, [2]],
  ]) {
    const student = await first.student(index);
    for (const count of rightCounts) await student.sit(count);
  }
  await ok(first.issue());
  const certificate = (await first.documents()).find(({ learner_id }) => learner_id === first.learners[0].id);
  await ok(admin.post(`/documents/${certificate.id}/duplicate`).send({}));
  await ok(plan(admin, await addProgramme(admin), [first.learners[0]], { briefed_on: '2027-04-01' }));
  await post(first, '2027-04-05T00:10');
  await post(first, '2027-04-20T12:00');

  // Ends on 9 April. Its number is typed in a day before the post office takes it.
  world.travelTo('2027-04-05');
  const second = await world.training('issued', { company: otherCompany, course: b, learners: 3 });
  const parcel = await post(second, '2027-04-10T12:00');
  const accepted = { type: 1, attribute: 1, name: 'Приём', place: null, at: '2027-04-11T20:50:00.000Z' };
  await world.app.get(Deliveries).record(parcel.id, [accepted]);

  // Ends on 7 May.
  world.travelTo('2027-05-03');
  await post(await world.training('issued', { company, course: b }), '2027-05-17T12:00');

  // Борисов renews by a wider course, posted before its last day. In the other company one leaves and one is on order.
  world.travelTo('2028-06-05');
  await post(await again(first.learners[1], both, 'issued'), '2028-06-06T12:00');
  await ok(admin.post('/learners/dismiss').send({ ids: [second.learners[0].id] }));
  await again(second.learners[1], b, 'registered');
  await again(second.learners[2], b, 'draft');
  return { first, second, certificate };
}

/** 2030: bids and money. */
async function sell(world, { a, b }) {
  const { admin } = world;
  const buyer = (company) => Object.assign(new Customer(), { world, company, staff: admin, client: admin });
  const [own, other] = [buyer(world.company), buyer(world.otherCompany)];
  const nobodys = buyer(await world.addCompany({ name: 'ООО «Ничья»' }, admin));
  const mentors = buyer(await world.addCompany({ name: '=Личная' }, world.mentor));
  await ok(admin.put(`/companies/${world.company.id}`).send({ tags: ['Стройка'], free_education: true }));

  world.travelTo(moscow('2030-01-31T23:50'));
  const january = await other.order([[a, 2]]);
  world.travelTo(moscow('2030-02-01T00:10'));
  await ok(other.pay(january));
  const discounted = await own.order([
    [a, 2],
    [b, 1],
  ]);
  await ok(own.act(discounted, 'spend_bonuses', { bonus_spent_amount: 100_01, is_bonus_internal: true }));
  await ok(admin.put(`/bids/${discounted}/tags`).send({ tags: ['Акция', 'Стройка'] }));
  world.travelTo('2030-02-10');
  await ok(own.pay(discounted, 3000_00));
  world.travelTo(moscow('2030-02-28T23:50'));
  const halved = await other.order([[b, 2]]);

  world.travelTo(moscow('2030-03-01T00:10'));
  await ok(other.pay(halved));
  world.travelTo('2030-03-04');
  await ok(other.act(halved, 'cancel_places', { course_id: b.id, vacant_places: 1 }));
  await ok(other.act(halved, 'transfer', { to_bid_id: await other.order([[a, 1]]) }));
  await ok(other.act(halved, 'refund'));
  await own.buyTariff(5);
  await ok(
    own.undo(
      await own.paidOrder(
        [
          [a, 2],
          [b, 1],
        ],
        { tariff_course_ids: [a.id] },
      ),
    ),
  );
  await nobodys.order([[a, 4]]);
  await mentors.order([[b, 1]]);

  // None of these is a sale.
  await own.draft([[b, 7]]);
  await ok(admin.delete(`/bids/${await own.order([[b, 9]])}`));
  await own.order([[b, 5]], { free_education: true });
  await ok(admin.put(`/companies/${world.otherCompany.id}/prices/${b.id}`).send({ price: 2500_00 }));
  return { discounted };
}

/** A centre's few years, small enough to add up by hand. */
export async function playHistory(world) {
  const names = { manager: 'Соколова', mentor: 'Громова', otherManager: 'Тарасов', otherMentor: 'Юдин' };
  for (const [who, name] of Object.entries(names))
    await ok(world.admin.put(`/managers/${world[who].me.manager_id}`).send({ name }));
  world.commission = await ok(
    world.admin.post('/commissions').send({ ...COMMISSION, name: 'Первая', order_date: '2027-01-15' }),
  );
  const courses = await addCourses(world);
  return { courses, ...(await teach(world, courses)), ...(await sell(world, courses)) };
}
