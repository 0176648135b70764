import { download, items, ok, outcome, race } from './support/http';
import { pollQuestion, publishedPoll } from './support/safety';
import { newEmail } from './support/samples';
import { sheetRows } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld();

const begin = (poll, user = world.client, details = {}) =>
  ok(user.post('/polls/sessions').send({ poll_id: poll.id, ...details }));
const answer = (session, question, answer_id, user = world.client) =>
  user.post(`/polls/sessions/${session.id}/answers`).send({ question_id: question.id, answer_id });
const edit = (poll, question, ...answers) =>
  world.admin.put(`/polls/${poll.id}/questions/${question.id}`).send(pollQuestion(question.title, ...answers));

test('a loop or an unreachable question is refused by name, and nothing changes', async () => {
  const poll = await publishedPoll(world, ['Первый', 'Второй', 'Третий']);
  const [first, second, third] = poll.questions;
  const path = `/polls/${poll.id}/questions`;
  const order = (...questions) =>
    world.admin.put(`${path}/ordering`).send({ question_ids: questions.map(({ id }) => id) });
  const refusal = async (request) => (await request).body.message;
  await ok(edit(poll, first, { next_question_id: third.id }));
  const graph = await ok(world.admin.get(`${path}/graph`));
  expect(graph.edges.map(({ to }) => to)).toEqual([third.id, second.id, third.id, third.id, null, null]);

  expect(await refusal(edit(poll, third, {}, { next_question_id: first.id }))).toBe(
    'Вопросы пойдут по кругу: «Первый» → «Третий» → «Первый». #poll_loop',
  );
  expect(await refusal(edit(poll, first, { next_question_id: third.id }, { ends_poll: true }))).toBe(
    'Ни один ответ не приведёт к вопросу «Второй». #question_unreachable',
  );
  expect(await outcome(order(third, first, second))).toBe('422 poll_loop');
  expect(await outcome(order(first, first, second))).toBe('422 ordering_incomplete');
  expect(await outcome(world.admin.delete(`${path}/${third.id}`))).toBe('409 question_linked');
  expect(await outcome(edit(poll, first, { category_poll_id: poll.id }))).toBe('422 unknown_target');
  expect(await ok(world.admin.get(`${path}/graph`))).toEqual(graph);

  await ok(order(second, first, third));
  await ok(world.admin.delete(`${path}/${second.id}`));
  expect((await ok(world.admin.get(`${path}/graph`))).questions.map(({ title }) => title)).toEqual([
    'Первый',
    'Третий',
  ]);
});

test('a session follows its branches, outlives edits, and puts the gaps’ courses in one basket', async () => {
  const { client, admin, course } = world;
  const archived = await world.addCourse();
  const gap = { advice: 'Обучите', course_ids: [course.id, archived.id] };
  const height = await publishedPoll(world, [pollQuestion('Обучены высоте?', {}, gap)], 'category');
  const poll = await publishedPoll(world, [
    pollQuestion('Есть высота?', { category_poll_id: height.id }, { is_right_answer: true }),
    pollQuestion('Директор обучен?', {}, gap),
  ]);
  const [works, director] = poll.questions;
  const session = await begin(poll, client, { planned_on: '2030-04-01' });
  const path = `/polls/sessions/${session.id}`;
  expect(session).toMatchObject({ status: 'planned', company_id: world.company.id });
  expect(await outcome(answer(session, director, 1))).toBe('409 question_not_asked');
  expect(await outcome(answer(session, works, 3))).toBe('422 unknown_answer');
  await ok(answer(session, works, 2));
  await ok(answer(session, works, 1));
  await ok(admin.delete(`/polls/${poll.id}/questions/${director.id}`));
  expect(await outcome(admin.delete(`/polls/${height.id}`))).toBe('409 poll_linked');
  expect(await outcome(admin.delete(`/polls/${poll.id}`))).toBe('409 poll_taken');

  const resumed = await ok(client.get(`${path}/answers`));
  expect(resumed).toMatchObject({ status: 'in_progress', items: [{ answer_id: 1 }], question: { id: director.id } });
  expect(JSON.stringify(resumed)).not.toContain('is_right_answer');
  expect((await ok(answer(session, director, 2))).question).toMatchObject({ poll_id: height.id });
  expect(await outcome(client.post(`${path}/basket`))).toBe('409 poll_unfinished');
  await world.db.sql('UPDATE courses SET archive = TRUE WHERE id = $1', [archived.id]);
  expect(await ok(answer(session, height.questions[0], 2))).toMatchObject({
    status: 'finished',
    gaps: [{ question: 'Директор обучен?', advice: 'Обучите' }, { question: 'Обучены высоте?' }],
    courses: [{ id: course.id }],
  });
  expect(await outcome(answer(session, works, 2))).toBe('409 poll_finished');

  expect(await race(5, () => client.post(`${path}/basket`))).toEqual({ 200: 5 });
  const { bid_id } = await ok(client.post(`${path}/basket`));
  expect(await world.db.sql('SELECT bid_id, course_id FROM basket_lines')).toEqual([{ bid_id, course_id: course.id }]);
  expect(await items(world.manager.get('/companies').query({ name: 'Ромашка' }))).toMatchObject([{ polls_count: 1 }]);
});

test('a client starts only published polls, for their own company, and a foreman sees only his sessions', async () => {
  const { client, admin, company } = world;
  const draft = await ok(admin.post('/polls/general').send({ title: 'Черновик' }));
  const poll = await publishedPoll(world, ['Вопрос']);
  const start = (details) => outcome(client.post('/polls/sessions').send({ poll_id: poll.id, ...details }));
  expect(await outcome(admin.put(`/polls/${draft.id}`).send({ published: true }))).toBe('409 poll_empty');
  expect(await items(client.get('/polls/general').query({ search: 'черновик' }))).toEqual([]);
  expect(await start({ poll_id: draft.id })).toBe('404 not_found');
  expect(await start({ company_id: world.otherCompany.id })).toBe('404 not_found');
  expect(await start({ planned_on: '2030-03-10' })).toBe('422 date_in_past');

  const invited = { name: 'Мастеров Иван', email: newEmail(), departments: ['Цех'] };
  const foreman = await world.as(await ok(client.post(`/companies/${company.id}/colleagues`).send(invited)));
  const [owners, own] = [await begin(poll), await begin(poll, foreman)];
  expect(await items(foreman.get('/polls/sessions'))).toMatchObject([{ id: own.id }]);
  expect(await outcome(answer(owners, poll.questions[0], 1, foreman))).toBe('404 not_found');
  expect(await ok(answer(own, poll.questions[0], 1, foreman))).toMatchObject({ status: 'finished', gaps: [] });
  expect(await outcome(foreman.post(`/polls/sessions/${own.id}/basket`))).toBe('409 no_courses');
  expect(await outcome(client.delete(`/polls/sessions/${owners.id}`))).toBe('204');
});

test('a survey is offered to its audience, and its link works for all', async () => {
  const { admin, manager, client, learner } = world;
  const ids = [];
  for (const audience of [undefined, 'clients', 'learners'])
    ids.push((await ok(admin.post('/survey').send({ title: 'Опрос', audience, questions: [{ title: 'Как?' }] }))).id);
  const offeredTo = async (user) => (await items(user.get('/survey'))).map(({ audience }) => audience);
  expect(await offeredTo(client)).toEqual(['clients', 'everyone']);
  expect(await offeredTo(learner)).toEqual(['learners', 'everyone']);
  expect(await offeredTo(manager)).toEqual(['learners', 'clients', 'everyone']);
  expect(await ok(learner.get(`/survey/${ids[1]}`))).toMatchObject({ audience: 'clients' });
  for (const id of ids) await ok(admin.delete(`/survey/${id}`));
});

test('a survey is made at either path, counts each person once and is summed up', async () => {
  const { admin, client, learner } = world;
  const questions = [
    { title: 'Оценка', kind: 'rating', required: true },
    { title: 'Формат', kind: 'choice', options: ['Очно', 'Онлайн'] },
    { title: 'Пожелания' },
  ];
  const request = admin.post('/survey');
  request.url = request.url.replace('/api/v1/', '/api/v/');
  const { id } = await ok(request.send({ title: 'Отзыв', questions }));
  expect(request.url).toContain('/api/v/survey');
  const reply = (user, ...values) =>
    outcome(
      user
        .post(`/survey/${id}/answer`)
        .send({ answers: values.map((value, index) => ({ question_id: index + 1, value })) }),
    );
  expect(await reply(client, '', 'Очно')).toBe('422 answer_missing');
  expect(await reply(client, 6)).toBe('422 unknown_answer');
  expect([await reply(client, 1), await reply(client, 5, 'Очно', '=1+1'), await reply(learner, '2')]).toEqual([
    '204',
    '204',
    '204',
  ]);
  expect((await ok(learner.get(`/survey/${id}`))).questions.map(({ value }) => value)).toEqual(['2', null, null]);
  expect(await ok(admin.get(`/survey/${id}/answers`))).toMatchObject({
    total: 2,
    questions: [{ average: 3.5 }, { options: [{ value: 'Очно', count: 1 }, { count: 0 }] }, { texts: ['=1+1'] }],
  });
  expect(sheetRows(await download(admin, `/survey/${id}/answers/export`))).toContainEqual(['5', 'Очно', '=1+1']);
  expect(await outcome(client.get(`/survey/${id}/answers`))).toBe('403 forbidden');
  await ok(admin.put(`/survey/${id}`).send({ closed: true }));
  expect(await reply(client, 4)).toBe('409 survey_closed');
  expect(await items(client.get('/survey'))).toEqual([]);
});
