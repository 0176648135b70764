// Times a staff import and export of several sizes on a fresh demo. Build first.
import XLSX from '@e965/xlsx';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDemo } from './demo-process.mjs';
import { ROOT } from './workspace.mjs';

const SIZES = [
  [5_000, '0000777012'],
  [50_000, '0000777020'],
];
const SURNAMES = ['Иванов', 'Петров', 'Сидоров', 'Кузнецов', 'Смирнов'];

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
  const form = new FormData();
  form.append('learners_file', new Blob([XLSX.write(book, { type: 'buffer', compression: true })]));
  return form;
}

const demo = await startDemo(join(ROOT, 'bin/dopusk.js'));
let cookie = '';

async function call(path, body) {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(`${demo.url}/api/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { cookie, ...(isJson && { 'Content-Type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? cookie;
  return response.json();
}

async function timeJob(label, path, body) {
  const started = performance.now();
  const { job_id } = await call(path, body);
  let job;
  do job = await sleep(200).then(() => call(`/jobs/${job_id}`));
  while (job.status === 'queued' || job.status === 'running');
  if (job.status === 'failed') throw new Error(job.message);
  console.log(`${label}: ${((performance.now() - started) / 1000).toFixed(1)} s. ${job.message}`);
}

try {
  const { login, password } = (await call('/demo')).accounts.find(({ name }) => name === 'manager');
  await call('/authsessions', { login, password });
  for (const [size, inn] of SIZES) {
    const { id } = await call('/companies', { name: `Завод ${size}`, inn });
    const file = staffList(size);
    await timeJob(`${size} rows, first import`, `/companies/${id}/learners/upload`, file);
    await timeJob(`${size} rows, the same again`, `/companies/${id}/learners/upload`, file);
    await timeJob(`${size} rows, export`, `/companies/${id}/learners/export`, {});
  }
} finally {
  await demo.remove();
}
