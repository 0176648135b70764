import { lastCode, lastToken, newPhone, registrationForm } from '../../support/accounts';
import { addProgramme } from '../../support/briefings';
import { download, items, ok } from '../../support/http';
import { pollQuestion, publishedPoll } from '../../support/safety';
import { COMMISSION, newEmail } from '../../support/samples';
import { enrol } from '../../support/second-factor';
import { OptionalMail } from '../../../src/people/accounts/optional-mail';
import { COMPANY_LIST, COURSE_CIPHER, DOCUMENT_LIST, PDF, PNG, QUESTION_BANK, SCORM } from './files';
import { firstIdOf, idOf, jobOf, newDevice, upload } from './steps';

/** The records that belong to neither side. An `idle` one is in no use, so it can be deleted. */
export async function centreRecords(stage) {
  const { admin, commission } = stage.world;
  await ok(admin.put('/settings').send({ ogrn: '1020000000008', bonus_accrual_percent: 10 }));
  // First, since an erasure also erases the files of jobs.
  const erased = await security(stage.world);
  const records = await catalogue(stage);
  return {
    ...records,
    ...(await papers(stage)),
    ...(await guidance(stage.world, records)),
    ...(await links(stage.world)),
    ...erased,
    adminProfile: admin.me.manager_id,
    branch: await idOf(admin.post('/branches').send({ geo: 'novosib', name: 'Филиал', city: 'Новосибирск' })),
    commission: commission.id,
    member: commission.members.at(-1).id,
    idleCommission: await idOf(admin.post('/commissions').send(COMMISSION)),
    contractTemplate: await download(admin, '/docx-templates/contract/file'),
    letter: await firstIdOf(admin.get('/mail')),
    newDevice: newDevice(stage),
  };
}

async function catalogue(stage) {
  const { world } = stage;
  const { admin } = world;
  const addScorm = async () => (await jobOf(stage, upload(admin, '/scorm-course-upload', SCORM))).result.scorm_id;
  const scorm = await addScorm();
  const { id: course, materials } = await world.addCourse({ cipher: COURSE_CIPHER });
  const courseForm = await download(admin, `/courses/${course}/paper/form`);
  await ok(upload(admin, `/courses/${course}/paper/form`, courseForm));
  const workshop = await world.addCourse({
    needs_practice: true,
    materials: [{ title: 'Модуль', kind: 'scorm', scorm_id: scorm }],
  });
  await ok(admin.put(`/courses/${workshop.id}/paper`).send({ with_photo: true, fields: [{ label: 'Разряд' }] }));
  const bank = upload(admin, `/courses/${course}/questions/import?dry_run=true`, QUESTION_BANK);
  return {
    course,
    courseForm,
    workshopCourse: workshop.id,
    idleCourse: (await world.addCourse()).id,
    material: materials[0].id,
    fileMaterial: await idOf(upload(admin, `/courses/${course}/materials/upload`, PDF)),
    question: await firstIdOf(admin.get(`/courses/${course}/questions`)),
    questionsJob: (await jobOf(stage, bank)).id,
    scorm,
    idleScorm: await addScorm(),
    section: await idOf(admin.post('/groups').send({ name: 'Раздел' })),
    label: await idOf(admin.post('/courses/labels').send({ name: 'Метка' })),
    image: (await ok(upload(admin, '/images', PNG))).url.split('/').at(-1),
  };
}

async function papers(stage) {
  const { world } = stage;
  const { admin } = world;
  const course = await world.addCourse({ document_kind: 'qualification', mintrud_program_ids: [] });
  const card = { birth_date: '1990-01-01', sex: 'male', education_level: 'higher' };
  const further = await world.training('issued', { course, learners: [card] });
  await ok(admin.put(`/frdo/courses/${course.id}`).send({ study_form: 'Заочная' }));
  await ok(admin.put(`/frdo/learners/${further.learners[0].id}`).send({ last_name: 'Антонов', number: '1' }));
  const documentsJob = await jobOf(stage, upload(admin, '/moving-in/documents', DOCUMENT_LIST));
  return {
    furtherCourse: course.id,
    workbook: (await ok(admin.post('/frdo/workbooks').send({ section: 'dpo' }))).workbooks[0].id,
    checkCode: (await further.documents())[1].verify_url.split('/').at(-1),
    companiesJob: (await jobOf(stage, upload(admin, '/moving-in/companies?dry_run=true', COMPANY_LIST))).id,
    documentsJob: documentsJob.id,
    importedDocument: await firstIdOf(admin.get('/documents').query({ search: 'Новиков' })),
  };
}

async function guidance(world, { course, scorm }) {
  const { admin } = world;
  const programme = await addProgramme(admin, { kind: 'introductory' });
  const module = { briefing_id: programme.id, title: 'Модуль', kind: 'scorm', scorm_id: scorm };
  const poll = await publishedPoll(world, [pollQuestion('Есть ли журнал?', {}, { course_ids: [course] })]);
  const article = { title: 'Статья', html: '<p>Текст</p>' };
  return {
    programme: programme.id,
    briefingModule: await idOf(admin.post('/teaching-materials').send(module)),
    poll: poll.id,
    pollQuestion: poll.questions[0].id,
    idlePoll: await idOf(admin.post('/polls/category').send({ title: 'Тема' })),
    survey: await idOf(admin.post('/survey').send({ title: 'Анкета', questions: [{ title: 'Как вам курс?' }] })),
    tutorial: await idOf(admin.post('/tutorials').send(article)),
    staffTutorial: await idOf(
      admin.post('/tutorials').send({ ...article, audience: ['admin', 'komdir', 'mentor', 'manager'] }),
    ),
    faq: await idOf(admin.post('/faq_article').send(article)),
    category: (await items(admin.get('/tutorials_categories')))[0].id,
  };
}

async function security(world) {
  const { admin } = world;
  const erasure = { reason: 'consent_withdrawn', confirmation: 'Антонов Пётр Ильич' };
  async function addLeaver() {
    const learner = await world.addLearner();
    const { me } = await world.as(learner);
    await ok(admin.post('/learners/dismiss').send({ ids: [learner.id] }));
    return me.id;
  }
  return {
    enrolled: (await enrol(world, await world.addStaff('manager'))).id,
    erasure,
    leaver: await addLeaver(),
    erasureAct: await idOf(admin.post(`/personal-data/users/${await addLeaver()}/erasure`).send(erasure)),
  };
}

/** A user who has been sent every kind of link and code, and a registration that awaits its code. */
async function links(world) {
  const [email, phone, visitor] = [newEmail(), newPhone(), world.visitor()];
  const browser = await world.addStaff('manager', { email, phone });
  const login = browser.me.convenient_login;
  const tokenAfter = async (request) => ok(request).then(() => lastToken(world, email));
  const { signed_email } = await ok(browser.post('/users/me/phone-confirmation'));
  await ok(visitor.post('/user-activation').send({ signed_email }));
  const registration = await registrationForm(world);
  await ok(visitor.post('/registration').send(registration));
  const user = {
    email,
    login,
    password: await world.passwordOf({ login }),
    phoneLink: signed_email,
    phoneCode: await lastCode(world, phone),
    signInToken: await tokenAfter(visitor.post('/email-auth').send({ email })),
    recoveryToken: await tokenAfter(visitor.post('/password-recovery').send({ login })),
    unsubscribeToken: world.app.get(OptionalMail).tokenOf(browser.me),
  };
  return { user, registration, code: await lastCode(world, registration.email) };
}
