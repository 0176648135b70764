import XLSX from '@e965/xlsx';
import assert from 'node:assert/strict';
import { elapsedMs, memoryMb, percentile } from './measure.mjs';

const SURNAMES = ['Иванов', 'Петров', 'Сидоров', 'Кузнецов', 'Смирнов'];
const INN_WEIGHTS = [2, 4, 10, 3, 5, 9, 4, 6, 8];

const staffLists = new Map();

function staffList(size) {
  const header = ['ФИО', 'Табельный номер', 'Дата рождения', 'Должность', 'Подразделение', 'Почта', 'Телефон'];
  const rows = Array.from({ length: size }, (_, n) => [
    `${SURNAMES[n % SURNAMES.length]} Пётр Ильич`,
    `Т-${n}`,
    `${1 + (n % 28)}.03.1985`,
    `Слесарь ${n % 200}`,
    `Цех ${n % 30}`,
    `worker${n}@example.test`,
    `+7900${String(n).padStart(7, '0')}`,
  ]);
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([header, ...rows]));
  return XLSX.write(book, { type: 'buffer', compression: true });
}

/** Region 00 does not exist, so the ИНН belongs to nobody. */
async function addCompany(stand, admin) {
  const [{ serial }] = await stand.rows('SELECT max(id) + 5000000 AS serial FROM companies');
  const leading = String(serial).padStart(9, '0');
  const check = (INN_WEIGHTS.reduce((total, weight, place) => total + weight * leading[place], 0) % 11) % 10;
  return admin.post('/companies', { name: `Новый завод ${serial}`, inn: leading + check });
}

/** Imports so many people into a new company. Returns the time from the upload to the job's end. */
export async function importStaff(stand, admin, size) {
  if (!staffLists.has(size)) staffLists.set(size, staffList(size));
  const { id } = await addCompany(stand, admin);
  const ms = await elapsedMs(() =>
    admin.finish(admin.upload(`/companies/${id}/learners/upload`, 'learners_file', staffLists.get(size))),
  );
  assert.equal((await admin.get(`/companies/${id}/learners?per_page=1`)).total, size);
  return ms;
}

/** Starts from certificates that have not been drawn yet. Returns the time until the file is downloaded. */
export async function printCertificates(stand, admin) {
  const { seeded, size } = stand;
  await stand.rows(
    `BEGIN; SET LOCAL session_replication_role = replica;
     UPDATE documents SET file_id = NULL WHERE edu_group_id = ${seeded.group.id}; COMMIT`,
  );
  let pdf;
  const ms = await elapsedMs(async () => {
    const wish = { format: 'pdf' };
    const { result } = await admin.finish(admin.post(`/edu-groups/${seeded.group.id}/documents/bundle`, wish));
    pdf = await admin.get(result.file_url.replace('/api/v1', ''));
  });
  assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length, size.certificates);
  return ms;
}

async function medianOf(runs, measure) {
  const figures = [];
  for (let run = 0; run < runs; run += 1) figures.push(await measure());
  return percentile(figures, 50);
}

export async function measureBulk(stand, report) {
  const { imports, certificates, runs } = stand.size;
  const admin = await stand.signIn('admin');
  const [few, many] = imports;
  const fewMs = await medianOf(Math.min(runs, 7), () => importStaff(stand, admin, few));
  report(`Import of ${few} people`, fewMs / 1000, 's', 0.5);
  report(`Import of ${many} people`, (await importStaff(stand, admin, many)) / 1000, 's', (0.5 * many) / few);
  const printMs = await medianOf(Math.min(runs, 3), () => printCertificates(stand, admin));
  report(`${certificates} certificates as one PDF`, printMs / 1000, 's', 5);
  report("The worker's memory at most", memoryMb(stand.worker.pid, 'VmHWM'), 'MB', 1000);
}
