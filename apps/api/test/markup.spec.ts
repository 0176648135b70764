import { DOCX, Files, JobWorker, MailMessage, SettingsService, Vault } from '#platform';
import { addDays } from '@dopusk/ru';
import { Parser } from 'htmlparser2';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDemoOnce } from '../src/demo/load-demo';
import { fileText } from './support/file-text';
import { download, finishedJob, items, ok } from './support/http';
import { markupIn, withMarkup } from './support/markup.mjs';
import { csv, importStaff } from './support/spreadsheets';
import { startApp } from './support/test-app';
import { ROOT } from './support/tools';

/** Triggers keep issued papers from changing. */
const unguarded = (db, work) => db.transaction(() => db.sql('SET LOCAL session_replication_role = replica').then(work));

/** Every text in every table of the demo gets the markup, so a new field is covered once the demo fills it. */
async function markEverything(db) {
  const tables = await db.sql(
    `SELECT table_name AS name, array_agg(column_name::text) AS columns FROM information_schema.columns
     JOIN pg_tables ON (schemaname, tablename) = (table_schema, table_name)
     WHERE table_schema = 'public' AND is_generated = 'NEVER' AND udt_name IN ('text', '_text', 'jsonb') GROUP BY 1`,
  );
  // As an ordinary trigger, it too sleeps in a replica's session.
  await db.sql('ALTER TABLE audit_log ENABLE TRIGGER audit_log_never_changes');
  await unguarded(db, async () => {
    for (const { name, columns } of tables) {
      const list = columns.map((column) => `"${column}"`).join();
      const rows = await db.sql(`SELECT ctid::text, to_jsonb(t) AS row FROM "${name}" t WHERE t::text ~ '[А-я]'`);
      for (const { ctid, row } of rows) {
        const values = `SELECT ${list} FROM jsonb_populate_record(NULL::"${name}", $1)`;
        await db.sql(`UPDATE "${name}" SET (${list}) = (${values}) WHERE ctid = $2`, [withMarkup(row), ctid]);
      }
    }
    for (const drawn of ['documents', 'invoices', 'acts']) await db.sql(`UPDATE ${drawn} SET file_id = NULL`);
  });
}

let api, admin, ids, today;
beforeAll(async () => {
  api = await startApp({ isDemo: true });
  await loadDemoOnce(api.app);
  await api.db.sql('DELETE FROM jobs');
  await markEverything(api.db);
  await api.app.get(JobWorker).start();
  const { accounts, samples } = await ok(api.visitor().get('/demo'));
  admin = await api.signIn('admin', accounts[0].password);
  const firstOf = async (sql) => (await api.db.sql(`${sql} ORDER BY 1 LIMIT 1`))[0].id;
  today = await api.app.get(SettingsService).today();
  ids = {
    ...samples,
    running: await firstOf(`SELECT id FROM edu_groups WHERE status = 'inprogress'`),
    survey: await firstOf('SELECT survey_id AS id FROM survey_replies'),
    erasure_act: await firstOf('SELECT id FROM erasure_acts'),
  };
});
afterAll(() => api.close());

const get = (path) => download(admin, path);
const job = async (path, body = {}) => {
  const { job_id } = await ok(admin.post(path).send(body));
  expect(await finishedJob(admin, job_id)).toMatchObject({ status: 'done' });
  return get(`/jobs/${job_id}/file`);
};
const each = (values, read) => Promise.all(values.map(read));
const YEARS = 'from=2020-01-01&to=2040-01-01';

/** How to get each operation's files. */
const FILES = {
  exportQuestions: () => get(`/courses/${ids.course_id}/questions/export`),
  produceTrainingRequest: () => ok(admin.put(`/bids/${ids.bid_id}/docxrequest`).responseType('blob')),
  downloadBidPaper: async () => {
    await ok(admin.put(`/bids/${ids.bid_id}/spec`).send({ specification: withMarkup('Особые условия') }));
    await ok(admin.post(`/bids/${ids.bid_id}/act`));
    const papers = await items(admin.get(`/bids/${ids.bid_id}/papers`));
    const inForce = papers.filter(({ kind, voided_at }) => ['contract', 'act'].includes(kind) && !voided_at);
    return each(inForce, ({ file_url }) => get(file_url));
  },
  exportRegister: () =>
    each(['counterparties', 'invoices', 'acts', 'payments'], (name) =>
      get(`/accounting/export?register=${name}&${YEARS}`),
    ),
  downloadReconciliation: () => get(`/companies/${ids.company_id}/reconciliation/file?${YEARS}`),
  exportBids: () => get('/bids/export'),
  exportBid: () => get(`/bids/export-bid/${ids.bid_id}`),
  downloadManyCompaniesTemplate: () => get('/bids/create_bid_template'),
  downloadBidTemplate: () => get(`/bids/create_bid_template/${ids.company_id}/true`),
  downloadBillTemplate: () => get(`/bids/create_bill_template/${ids.bid_id}`),
  downloadInvoice: () => get(`/bids/${ids.bid_id}/order/file`),
  downloadGroupSheet: () => get(`/edu-groups/${ids.running}/sheets/attendance`),
  downloadFlowSheet: () => get(`/flows/${ids.flow_id}/sheets/attendance`),
  downloadClassCodes: () =>
    ok(admin.post(`/edu-groups/${ids.running}/class-codes`)).then(() =>
      get(`/edu-groups/${ids.running}/class-codes/sheet`),
    ),
  downloadTickets: () => get(`/edu-groups/${ids.running}/tickets?count=2`),
  printBidCredentials: () => job(`/bids/${ids.bid_id}/credentials_sheet`),
  downloadDocument: async () =>
    each(await api.db.sql('SELECT min(id) AS id FROM documents WHERE NOT imported GROUP BY kind'), ({ id }) =>
      get(`/documents/${id}/file`),
    ),
  downloadDocumentDocx: async () => {
    const form = await api.app
      .get(Files)
      .save({ name: 'Бланк.docx', type: DOCX, body: await get(`/courses/${ids.course_id}/paper/form`) });
    const [{ id }] = await api.db.sql('SELECT id FROM documents WHERE verify_code = $1', [ids.code]);
    await unguarded(api.db, () =>
      api.db.sql(`UPDATE documents SET content = jsonb_set(content, '{course,form_file_id}', $2) WHERE id = $1`, [
        id,
        form.id,
      ]),
    );
    return get(`/documents/${id}/docx`);
  },
  downloadImportErrors: async () => {
    const list = csv([
      ['ФИО', withMarkup('Пол')],
      ['Антонов Пётр', 'иной'],
    ]);
    const mapping = { header_row: 1, columns: ['full_name', 'sex'] };
    const { id } = await importStaff(admin, { id: ids.company_id }, list, { mapping });
    return get(`/jobs/${id}/errors`);
  },
  exportDocuments: () => each(['xlsx', 'pdf'], (format) => job('/documents/export', { format })),
  downloadPrintout: () => get(`/print/bids/${ids.bid_id}/courses/${ids.course_id}/all/file`),
  bundleFlowDocuments: () => job(`/flows/${ids.flow_id}/documents/bundle`),
  bundleGroupDocuments: () => job(`/edu-groups/${ids.edu_group_id}/documents/bundle`, { format: 'zip' }),
  downloadMintrudXml: () => get(`/edu-groups/${ids.edu_group_id}/mintrud_educated_person`),
  downloadInHouseMintrudXml: () => get('/edu-groups/mintrud_educated_person_inner?all=true'),
  downloadResultsXml: () => get(`/bids/${ids.bid_id}/report_xml/${ids.course_id}`),
  exportMintrudRecords: () => job('/mintrud/exports', { again: true }),
  downloadFrdoWorkbook: async () => {
    const [paper] = await api.db.sql(`SELECT course_id, learner_id FROM documents WHERE kind = 'qualification'`);
    await ok(admin.put(`/frdo/courses/${paper.course_id}`).send({ study_form: 'Заочная' }));
    await ok(admin.put(`/frdo/learners/${paper.learner_id}`).send({ last_name: withMarkup('Ли'), number: '007' }));
    const { workbooks } = await ok(admin.post('/frdo/workbooks').send({ section: 'dpo' }));
    return get(`/frdo/workbooks/${workbooks[0].id}/file`);
  },
  getBriefingJournal: () => get(`/companies/${ids.company_id}/briefing-journal?journal=workplace`),
  getBriefingSheet: () => get(`/briefings/sessions/${ids.session_id}/sheet`),
  getBriefingLogins: () => get(`/briefings/sessions/${ids.session_id}/logins`),
  exportSurveyAnswers: () => get(`/survey/${ids.survey}/answers/export`),
  downloadEducationTemplate: () => get(`/educations/company/${ids.company_id}/template`),
  packForInspector: () => job('/inspection-archives', { company_id: ids.company_id, learner_id: ids.learner_id }),
  exportLearners: () => job(`/companies/${ids.company_id}/learners/export`),
  downloadGroupResults: () => get(`/bids/${ids.bid_id}/report/${ids.course_id}`),
  exportStatRows: () => get(`/stats/rows/export?measure=sales`),
  exportStats: () => get(`/stats/export?report=analytics`),
  downloadPeriodReport: () => get(`/bids/period_report/${addDays(today, -360)}/${today}?company_id=${ids.company_id}`),
  exportAdmissionMatrix: () => job('/admission/export', { company_id: ids.company_id }),
  exportAuditLog: () => get('/audit-log/export'),
  exportPersonalData: () => get(`/personal-data/users/${ids.user_id}/export`),
  exportMyData: () => get('/personal-data/mine'),
  downloadErasureAct: () => get(`/personal-data/acts/${ids.erasure_act}/file`),
};

/** These give back what was uploaded, a blank form or a picture, or make no file. */
const NOT_COMPOSED =
  `downloadDocxTemplate downloadCourseForm downloadLogo getImage downloadPaperPicture downloadPaperPhoto
  getMaterialFile downloadMyMaterial downloadPreviewMaterial getMyBriefingFile getTeachingMaterialFile packHtmlToZip
  downloadScan downloadDiploma downloadMintrudExtract getBriefingScan downloadEducationScan downloadJobFile
  sendGroupCredentials sendLearnerCredentials sendBidCredentials sendBidCredentialsToLearners
  sendBidCredentialsInOneLetter pushMintrudRecords fetchMintrudNumbers`.split(/\s+/);

test('every operation that gives a file is tried here', () => {
  const { paths } = JSON.parse(readFileSync(join(ROOT, 'libs/api-client/openapi.json'), 'utf8'));
  const givers = Object.values(paths)
    .flatMap(Object.values)
    .filter(({ responses, requestBody }) =>
      responses[202]
        ? !requestBody?.content['multipart/form-data']
        : responses[200]?.content && !responses[200].content['application/json'],
    );
  expect(givers.map(({ operationId }) => operationId).sort()).toEqual([...Object.keys(FILES), ...NOT_COMPOSED].sort());
});

test.each(Object.keys(FILES))('%s shows markup as it was typed', async (name) => {
  const files = [await FILES[name]()].flat();
  expect(files).not.toEqual([]);
  for (const file of files) {
    const { whole, mangled } = markupIn(await fileText(file));
    expect(mangled).toEqual([]);
    expect(whole).toBeGreaterThan(0);
  }
});

test('so does every kind of letter', async () => {
  const vault = api.app.get(Vault);
  const kinds = await api.db.sql(
    `SELECT DISTINCT ON (substring(key FROM '^[a-z-]+')) * FROM mail_messages WHERE channel = 'email'`,
  );
  expect(kinds.length).toBeGreaterThan(3);
  for (const { id, sealed_body, sealed_parts } of kinds) {
    await api.db.repo(MailMessage).update(id, {
      sealed_body: vault.seal(withMarkup(vault.open(sealed_body))),
      sealed_parts: vault.seal(JSON.stringify(withMarkup(JSON.parse(vault.open(sealed_parts))))),
    });
  }
  const before = await items(admin.get('/mail'));
  const { job_id } = await ok(
    admin.post(`/bids/${ids.bid_id}/send_learners_credentials_to_manager_or_client`).send({}),
  );
  await finishedJob(admin, job_id);
  const [composed] = await items(admin.get('/mail'));
  expect(composed.id).toBeGreaterThan(before[0].id);

  for (const { id } of [...kinds, composed]) {
    const { text, html } = await ok(admin.get(`/mail/${id}`));
    let shown = '';
    const tags = new Set();
    new Parser({ ontext: (part) => (shown += part), onopentagname: (tag) => tags.add(tag) }).end(html);
    expect(tags).not.toContain('u');
    for (const { whole, mangled } of [markupIn(text), markupIn(shown)]) {
      expect(mangled).toEqual([]);
      expect(whole).toBeGreaterThan(1);
    }
  }
});
