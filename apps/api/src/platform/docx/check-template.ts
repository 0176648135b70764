import PizZip from 'pizzip';
import { buffer } from 'node:stream/consumers';
import { SaxesParser } from 'saxes';
import { readArchive } from '../archives/read-archive';
import { AppError, invalid } from '../errors/app-error';
import type { Tags } from './docx-form';
import { compileDocx } from './fill-docx';

const LIMITS = { maxFiles: 500, maxUnpackedMb: 30 };
const SAVE_AS = 'Сохраните его в Word как «Документ Word (.docx)».';
/** An old .doc and a password-protected .docx are both OLE containers. */
const OLE_SIGNATURE = 'd0cf11e0';
const MAX_FAULTS_TOLD = 5;
/** The library's time grows with the square of their number. */
const MAX_TAGS = 1000;

const refuse = (code: string, message: string) => invalid('file', code, message);
const notDocx = () => refuse('not_docx', `Это не документ DOCX, или файл повреждён. ${SAVE_AS}`);

/** Packs the checked parts anew, so that later readers see exactly what was checked. */
async function repack(upload: Buffer): Promise<PizZip> {
  if (upload.toString('hex', 0, 4) === OLE_SIGNATURE)
    throw refuse('old_word_file', `Это файл старого формата .doc или файл с паролем. ${SAVE_AS}`);
  const zip = new PizZip();
  await readArchive(upload, LIMITS, async (files) => {
    for (const file of files) zip.file(file.path, await buffer(file.read()));
  }).catch((error: unknown) => {
    throw error instanceof AppError && error.code === 'not_a_zip' ? notDocx() : error;
  });
  return zip;
}

function requirePlainDocument(zip: PizZip): void {
  const types = zip.file('[Content_Types].xml')?.asText() ?? '';
  if (/macroEnabled|vbaProject|activeX/i.test(types + Object.keys(zip.files).join()))
    throw refuse('macros_in_template', `В файле есть макросы, а его будут открывать клиенты. ${SAVE_AS}`);
  if (!types.includes('wordprocessingml.document.main+xml')) throw notDocx();
}

function requireWellFormed(zip: PizZip): void {
  try {
    for (const part of zip.file(/\.(xml|rels)$/)) new SaxesParser().write(part.asText()).close();
  } catch {
    throw notDocx();
  }
}

interface TemplateError {
  properties?: {
    id?: string;
    xtag?: string;
    openingtag?: string;
    errors?: TemplateError[];
    lastPair?: { left: string };
  };
}

function explain({ properties: { id, xtag, openingtag, lastPair } = {} }: TemplateError): string | undefined {
  const name = (xtag ?? openingtag ?? lastPair?.left)?.trim();
  if (name === undefined) return undefined;
  if (id === 'unclosed_tag' || id === 'duplicate_open_tag')
    return `У метки «{${name.replace(/^\{/, '').slice(0, 40)}» лишняя «{» или нет закрывающей «}».`;
  if (id === 'unopened_tag' || id === 'duplicate_close_tag')
    return `У метки «${name.replace(/\}$/, '').slice(-40)}}» лишняя «}» или нет открывающей «{».`;
  if (id === 'unclosed_loop' || id === 'closing_tag_does_not_match_opening_tag')
    return `Метка {#${name}} не закрыта меткой {/${name}}.`;
  if (id === 'unopened_loop') return `Метке {/${name}} не предшествует {#${name}}.`;
  return `Метка {${name}} стоит не на месте: начало и конец списка должны быть в одной строке таблицы или оба вне её.`;
}

interface Placeholder {
  type: string;
  value: string;
  module?: string;
  subparsed?: Placeholder[];
}

/** Inside a list, the texts of the levels around it still hold, but their lists do not: those would multiply. */
const within = (outer: Tags, row: Tags): Tags => ({
  ...Object.fromEntries(Object.entries(outer).filter(([, meaning]) => typeof meaning === 'string')),
  ...row,
});

function tagFaults(parts: Placeholder[], tags: Tags): string[] {
  return parts.flatMap(({ type, value, module, subparsed = [] }) => {
    if (type !== 'placeholder') return [];
    const name = value.trim();
    if (module && module !== 'loop') return [`Метка {@${name}} не поддерживается.`];
    const meaning = Object.hasOwn(tags, name) ? tags[name] : undefined;
    if (meaning === undefined) return [`Метка {${module ? '#' : ''}${name}} неизвестна или стоит вне своего списка.`];
    if (typeof meaning === 'string') return tagFaults(subparsed, tags);
    if (!module) return [`Метка {${name}} — список: напишите {#${name}}…{/${name}}.`];
    return tagFaults(subparsed, within(tags, meaning.row));
  });
}

const textOf = (zip: PizZip) =>
  zip
    .file(/\.xml$/)
    .map((part) => part.asText().replace(/<[^<>]*>/g, ''))
    .join('');

/** The library quotes only a few letters of such a tag. */
function doubledBraces(text: string): string[] {
  return (text.match(/\{\{[^{}]{1,60}\}\}/g) ?? []).map((tag) => `В метке ${tag} двойные скобки, а нужны одинарные.`);
}

function faultsOf(template: Buffer, tags: Tags): string[] {
  const parts: Placeholder[][] = [];
  const watcher = {
    name: 'TagWatcher',
    set: ({ inspect }: { inspect?: { postparsed?: Placeholder[] } }) => void parts.push(inspect?.postparsed ?? []),
  };
  try {
    compileDocx(template, [watcher]);
  } catch (error) {
    const faults = ((error as TemplateError).properties?.errors ?? []).flatMap((each) => explain(each) ?? []);
    if (faults.length === 0) throw notDocx();
    return faults;
  }
  if (!parts.flat().some(({ type }) => type === 'placeholder'))
    return ['В документе нет ни одной метки, поэтому все бумаги вышли бы одинаковыми.'];
  return tagFaults(parts.flat(), tags);
}

/** The uploaded template, ready to store, or a refusal that names what is wrong with it. */
export async function checkTemplate(upload: Buffer, tags: Tags): Promise<Buffer> {
  const zip = await repack(upload);
  requirePlainDocument(zip);
  requireWellFormed(zip);
  const template = zip.generate({ type: 'nodebuffer', compression: 'DEFLATE' });
  const text = textOf(zip);
  if (text.replace(/[^{}]+/g, '').length > 2 * MAX_TAGS)
    throw refuse('too_many_tags', `В шаблоне больше ${MAX_TAGS} меток. Повторяющиеся строки задайте списком.`);
  const doubled = doubledBraces(text);
  const faults = [...new Set(doubled.length > 0 ? doubled : faultsOf(template, tags))].slice(0, MAX_FAULTS_TOLD);
  if (faults.length > 0) throw refuse('bad_template', `Шаблон не принят. ${faults.join(' ')}`);
  return template;
}
