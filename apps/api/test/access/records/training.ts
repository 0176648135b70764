import { items, ok } from '../../support/http';
import { COMMISSION } from '../../support/samples';
import { paymentOrder, statementText, uploadStatement } from '../../support/statements';
import { Training } from '../../support/training';
import { PDF, PNG } from './files';
import { firstIdOf, idOf, upload } from './steps';

/** One bid in each state that a call needs, with its group and papers. */
export async function trainingOf(world, centre, { company, students, learner, worker, loser }) {
  const { admin } = world;
  const addCommission = () => idOf(admin.post('/commission-company').send({ ...COMMISSION, company_id: company }));
  const commission = await addCommission();

  async function order(stage, learner_ids, { inHouse = false, course = centre.course, passed, issue, checkout } = {}) {
    const bid = await ok(admin.post('/bids').send({ company_id: company }));
    await ok(admin.post(`/courses/${course}/bids/${bid.id}/learners`).send({ learner_ids }));
    const training = new Training(world, { bid, course: { id: course } });
    if (inHouse) training.examiners = () => ({ id: commission });
    const { group } = await training.reach(stage, { free_education: inHouse, ...checkout });
    const ids = { bid: bid.id, group: group?.id, flow: group?.flow_id };
    if (passed === undefined) return ids;
    const results = learner_ids.map((learner_id) => ({ learner_id, passed }));
    await ok(admin.put(`/edu-groups/${group.id}/results`).send({ results }));
    if (!issue) return ids;
    const [protocol] = (await ok(training.issue(issue))).protocol_ids;
    const papers = await training.documents();
    return {
      ...ids,
      protocol,
      protocolPaper: papers[0]?.id,
      certificate: papers.find((paper) => paper.learner_id === learner)?.id,
      record: await firstIdOf(admin.get('/mintrud/records').query({ edu_group_id: group.id })),
    };
  }

  const everyone = [...students, worker];
  return {
    commission,
    idleCommission: await addCommission(),
    finished: await order('dated', everyone, {
      passed: true,
      issue: {},
      checkout: { delivery: 'post', postal_address: 'Тверь' },
    }),
    issuedInHouse: await order('dated', [learner], { inHouse: true, passed: true, issue: {} }),
    reserved: await order('dated', [worker], { inHouse: true, passed: true, issue: { number_only: true } }),
    failed: await order('dated', [loser], { passed: false }),
    running: await order('dated', everyone),
    inHouse: await order('dated', [worker], { inHouse: true }),
    workshop: await order('dated', everyone, { inHouse: true, course: centre.workshopCourse }),
    undatedInHouse: await order('paid', [worker], { inHouse: true }),
    paid: await order('paid', [worker]),
    overpaid: await order('paid', [worker]),
    billed: await order('registered', [worker]),
    draft: await order('draft', [worker]),
  };
}

export async function moneyOf({ admin }, { browsers, company, sisterCompany, inn, paid, overpaid, billed, word }) {
  const { owner } = browsers;
  const sell = async (company_id) => {
    const tariff = await ok(
      admin.post('/tariffs').send({ company_id, count_of_certificates: 5, certificate_price: 1000 }),
    );
    await ok(admin.put(`/bids/${tariff.bid_id}/confirmpayment`));
    return tariff.id;
  };
  const tariff = await sell(company);
  await sell(sisterCompany);
  await ok(admin.put(`/edu-groups/${overpaid.group}/price`).send({ price_per_learner: 1000 }));
  await ok(admin.put(`/bids/${billed.bid}/tags`).send({ tags: [word] }));
  await ok(owner.post('/systememails/bid_backcalls').send({ bid_id: billed.bid }));
  const payment = { ПлательщикИНН: inn, Плательщик1: word, Сумма: '1.00' };
  await ok(uploadStatement(admin, [paymentOrder(payment)]));
  return {
    tariff,
    askedTariff: await idOf(owner.post('/tariffs/request').send({ company_id: company, count_of_certificates: 5 })),
    bonusReset: await idOf(admin.post(`/bonuses/request-reset/${sisterCompany}`).send({ bonus_amount: 100 })),
    payment: (await ok(admin.get(`/bids/${paid.bid}/billing`))).payments[0].id,
    invoice: await idOf(admin.get(`/bids/${billed.bid}/order`)),
    receipt: await firstIdOf(browsers.manager.get('/bank-receipts')),
    statement: Buffer.from(statementText([paymentOrder({ ...payment, Номер: '418' })])),
    enquiry: await firstIdOf(browsers.manager.get('/enquiries')),
  };
}

export async function papersOf({ admin }, centre, side) {
  const { browsers, company, finished, issuedInHouse, workshop, learner, worker } = side;
  const { owner } = browsers;
  await ok(upload(admin, `/edu-groups/${workshop.group}/paper-details/${worker}/photo`, PNG));
  // Correcting what has left for the registry opens a task.
  await ok(admin.put(`/mintrud/records/${issuedInHouse.record}`).send({ registry_number: String(company) }));
  await ok(admin.put(`/courseresults/certificates/${issuedInHouse.group}/${learner}`).send({ position: 'Слесарь' }));
  const papers = await items(admin.get(`/edu-groups/${issuedInHouse.group}/documents`));
  const link = { bid_id: finished.bid, course_id: centre.course, doc: 'certificate' };
  return {
    issuedInHouse: { ...issuedInHouse, certificate: papers.findLast((paper) => paper.learner_id === learner).id },
    registryTask: await firstIdOf(owner.get('/registries/tasks')),
    extract: await idOf(upload(owner, `/mintrud/protocols/${issuedInHouse.protocol}/extracts`, PDF)),
    scan: await idOf(upload(owner, `/edu-groups/${finished.group}/scan`, PDF)),
    diploma: await idOf(upload(owner, `/diplomas/${worker}`, PDF)),
    parcel: await idOf(
      admin.post('/pochta/tracking').send({ company_id: company, bid_id: finished.bid, number: '00000101123455' }),
    ),
    printToken: new URL((await ok(owner.post('/print-links').send(link))).url).searchParams.get('token'),
  };
}
