import { addProgramme, INSTRUCTOR } from '../../support/briefings';
import { items, ok } from '../../support/http';
import { PDF } from './files';
import { idOf, upload } from './steps';

export async function briefingsOf(centre, { browsers, company, students, worker, loser, word }) {
  const { owner } = browsers;
  const { id: programme, text } = await addProgramme(owner, { name: word, labels: [word] });
  const handout = await idOf(upload(owner, `/briefings/${programme}/teaching-materials/upload`, PDF));
  const [question, nextQuestion] = await items(owner.get(`/briefings/${programme}/questions`));
  const plan = (briefing_id, learner_ids) =>
    idOf(owner.post('/briefings/sessions').send({ ...INSTRUCTOR, company_id: company, briefing_id, learner_ids }));
  const session = await plan(programme, [...students, worker, loser]);
  await ok(owner.post(`/briefings/sessions/${session}/educated`).send({ learner_ids: [loser] }));
  await ok(upload(owner, `/briefings/sessions/${session}/scans`, PDF));
  for (const student of ['owner', 'colleague', 'foreman', 'learner'])
    for (const id of [text.id, handout])
      await ok(browsers[student].post(`/briefings/my-sessions/${session}/materials/${id}/read`));
  return {
    programme,
    idleProgramme: await idOf(owner.post('/briefings').send({ name: word, kind: 'targeted' })),
    text: text.id,
    handout,
    question: question.id,
    nextQuestion: nextQuestion.id,
    session,
    moduleSession: await plan(centre.programme, students),
    sessionScan: (await ok(owner.get(`/briefings/sessions/${session}`))).scans[0].id,
  };
}

export async function admissionOf(centre, { browsers: { owner }, company, worker, word }) {
  const requirements = [
    { kind: 'own', own_kind_name: word },
    { kind: 'internship' },
    { kind: 'training', course_id: centre.course },
  ];
  const set = await ok(owner.post(`/edu_sets/${company}`).send({ name: word, requirements }));
  await ok(owner.post(`/admission/learners/${worker}/requirements`).send({ kind: 'medical' }));
  await ok(owner.post(`/admission/learners/${worker}/waivers`).send({ key: 'medical', reason: 'В отпуске' }));
  const cell = (await ok(owner.get(`/admission/learners/${worker}`))).cells.find(({ key }) => key === 'medical');
  const record = { kind: 'internship', held_on: '2030-01-10', learner_id: worker };
  const education = await idOf(owner.post('/educations').send(record));
  await ok(upload(owner, '/educations/scan', PDF).field('education_ids', education));
  const beginPoll = () => idOf(owner.post('/polls/sessions').send({ poll_id: centre.poll }));
  const answeredPoll = await beginPoll();
  await ok(
    owner.post(`/polls/sessions/${answeredPoll}/answers`).send({ question_id: centre.pollQuestion, answer_id: 2 }),
  );
  return {
    set: set.id,
    ownKind: set.requirements.find(({ kind }) => kind === 'own').own_kind_id,
    requirement: cell.personal_requirement_id,
    waiver: cell.waiver_id,
    education,
    answeredPoll,
    pollSession: await beginPoll(),
  };
}
