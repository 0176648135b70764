import { Announcer } from '#outreach';
import { newPhone } from '../../support/accounts';
import { items, ok } from '../../support/http';
import { answersTo } from '../../support/training';
import { BID_LIST, HISTORY, REGISTRY_NUMBERS, WRONG_STAFF_LIST } from './files';
import { peopleOf } from './people';
import { admissionOf, briefingsOf } from './safety';
import { cookieOf, firstIdOf, idOf, jobOf, newDevice, upload } from './steps';
import { moneyOf, papersOf, trainingOf } from './training';

/** One customer of the centre with a record of every kind, as ids by name. Two are built alike: ours and theirs. */
export async function sideRecords(stage, marks) {
  const { world, centre } = stage;
  const side = await peopleOf(world, marks);
  Object.assign(side, await trainingOf(world, centre, side));
  Object.assign(side, await moneyOf(world, side), await papersOf(world, centre, side));
  Object.assign(side, await briefingsOf(centre, side), await admissionOf(centre, side));
  Object.assign(side, await jobsOf(stage, side), await callersOf(stage, side), await noticesOf(stage, side));
  // Standings are brought up to date by the first read, which would otherwise count as a change.
  await ok(world.admin.get('/admission').query({ holding_id: side.holding }));
  return side;
}

async function jobsOf(stage, { company }) {
  const { admin } = stage.world;
  const check = async (path, ...file) =>
    (await jobOf(stage, upload(admin, path, ...file).query({ dry_run: true, company_id: company }))).id;
  return {
    exportJob: (await jobOf(stage, admin.post(`/companies/${company}/learners/export`))).id,
    staffJob: await check(`/companies/${company}/learners/upload`, WRONG_STAFF_LIST, 'learners_file'),
    bidJob: await check('/bids/from-xlsx', BID_LIST),
    historyJob: await check(`/educations/company/${company}/upload`, HISTORY),
    numbersJob: await check('/mintrud/imports', REGISTRY_NUMBERS),
  };
}

/** Each caller's session, and what is theirs alone: a row reads it as `our.me`. */
async function callersOf({ world, centre }, { browsers, running, learner, worker }) {
  const { admin, komdir } = world;
  const people = {};
  for (const [name, browser] of Object.entries({ admin, komdir, ...browsers })) {
    const password = await world.passwordOf({ login: browser.me.convenient_login });
    const session = await firstIdOf(browser.get('/users/me/sessions'));
    people[name] = { id: browser.me.id, cookie: cookieOf(browser), password, session };
  }
  for (const head of [admin, komdir].filter(({ me }) => !me.phone)) {
    const contacts = { phone: newPhone(), email: `${head.me.roles[0]}@example.test` };
    Object.assign(head.me, contacts);
    await ok(admin.put(`/managers/${head.me.manager_id}`).send(contacts));
  }
  const codes = admin.post(`/edu-groups/${running.group}/class-codes`).send({ learner_ids: [learner, worker] });
  const codeOf = new Map((await items(codes)).map(({ learner_id, code }) => [learner_id, code]));
  const classroom = world.visitor();
  await ok(classroom.post('/authsessions/class').send({ code: codeOf.get(learner) }));
  for (const name of ['owner', 'colleague', 'foreman', 'learner']) {
    const attempt = await ok(browsers[name].post(`/edu-groups/${running.group}/current-user/enrollment/attempts`));
    people[name].answers = { attempt_id: attempt.id, answers: answersTo(attempt).slice(0, 1) };
    people[name].review = await idOf(browsers[name].post(`/course/${centre.course}/review`).send({ rating: 5 }));
  }
  people.classroom = { ...people.learner, cookie: cookieOf(classroom) };
  return { people, classCode: codeOf.get(worker) };
}

async function noticesOf(stage, { browsers: { owner } }) {
  const device = newDevice(stage);
  const subscription = await stage.inDemo(() => idOf(owner.post('/web_push/subscriptions').send(device)));
  await stage.world.app.get(Announcer).announce();
  const notice = await firstIdOf(owner.get('/notifications'));
  // Nobody holds two fresh entries on one topic, so a fresh one could not be handed to its other readers.
  await stage.world.db.sql('UPDATE notifications SET is_fresh = false WHERE id = $1', [notice]);
  return {
    endpoint: device.endpoint,
    device: ['push_subscriptions', subscription],
    notice,
  };
}
