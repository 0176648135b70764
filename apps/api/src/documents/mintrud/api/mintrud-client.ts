import { writeArchive } from '#platform';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RegistryRow } from '../matching';
import { xmlDocument } from '../xml.thread';
import { nodeAt, readXml, textAt, type XmlNode } from '../../registries/read-xml';

const PAGE_SIZE = 1000;
const MOST_PAGES = 100;
const PAUSE_MS = 500;
const LONGEST_MESSAGE = 500;

/** These come before a single byte of the request is written. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_VERIFY/;

/**
 * `refused`: the registry said no. `unreached`: the request never left. `unknown`: it may have been carried out.
 * The message is fit for users and logs: it never holds the key.
 */
export class MintrudFault extends Error {
  constructor(
    readonly outcome: 'refused' | 'unreached' | 'unknown',
    message: string,
  ) {
    super(message);
  }
}

export type RegisteredRow = RegistryRow & { registry_number: string; set_id?: string };
export type RegistryFilter = { SetId: string } | { ProtocolNumber: string };

const xmlPart = (root: object) => new Blob([xmlDocument(root)], { type: 'text/xml' });

function rowOf(record: XmlNode): RegisteredRow {
  const [worker, test] = [nodeAt(record, 'Worker'), nodeAt(record, 'Test')];
  return {
    registry_number: record.attributes.baseNo?.trim() ?? '',
    set_id: record.attributes.setId || undefined,
    outer_id: record.attributes.outerId,
    snils: textAt(worker, 'Snils'),
    name: ['LastName', 'FirstName', 'MiddleName'].map((part) => textAt(worker, part)).join(' '),
    program_id: Number(test?.attributes.learnProgramId) || undefined,
    protocol_number: textAt(test, 'ProtocolNumber'),
  };
}

/** One organisation's access to the registry's API. */
export class MintrudClient {
  private hasAsked = false;

  constructor(private readonly account: { url: string; key: string; timeoutMs: number }) {}

  /** Unsigned, so it only makes a set in the cabinet, for a person to sign. Returns the set's id. */
  async push(registryXml: string): Promise<string> {
    const { body } = await writeArchive('data', [{ path: 'Data.xml', body: Buffer.from(registryXml) }]);
    const form = new FormData();
    form.append('xml', xmlPart({ Request: { ApiKey: this.account.key, NeedSend: 'false' } }), 'Request.xml');
    form.append('olot', new Blob([new Uint8Array(body)], { type: 'application/octet-stream' }), 'data.olot');
    const answer = await this.post('api/set/push', form, 'Response');
    const setId = textAt(answer, 'SetId');
    if (/^0*[1-9]\d*$/.test(setId)) return setId;
    throw new MintrudFault('unknown', `Реестр не назвал номер набора. ${this.plain(textAt(answer, 'Message'))}`.trim());
  }

  /** The registry gives no total, so pages are read until a short one. */
  async find(filter: RegistryFilter): Promise<RegisteredRow[]> {
    const rows: RegisteredRow[] = [];
    for (let PageNo = 1; PageNo <= MOST_PAGES; PageNo += 1) {
      if (this.hasAsked) await sleep(PAUSE_MS);
      this.hasAsked = true;
      const form = new FormData();
      const EducatedPersonFilter = { ApiKey: this.account.key, PageNo, PageSize: PAGE_SIZE, ...filter };
      form.append('file', xmlPart({ EducatedPersonFilter }), 'request.xml');
      const { children } = await this.post('api/GetEducatedPersonXML', form, 'EducatedPersons');
      const page = children.filter(({ name }) => name === 'RegistryRecord').map(rowOf);
      rows.push(...page.filter(({ registry_number }) => registry_number));
      if (page.length < PAGE_SIZE) return rows;
    }
    throw new MintrudFault('unknown', `Ответ реестра не закончился и за ${MOST_PAGES} страниц.`);
  }

  /** An error may come with any HTTP status, as the root or inside `Response`. */
  private async post(path: string, form: FormData, expected: string): Promise<XmlNode> {
    const { status, text } = await this.exchange(path, form);
    const root = readXml(text);
    const error = root?.name === 'Error' ? root : nodeAt(root, 'Error');
    if (error?.children.length) {
      const code = Number(textAt(error, 'StatusCode')) || status;
      const message = `Ответ реестра, код ${code}: ${this.plain(textAt(error, 'Message')) || 'без пояснения'}`;
      throw new MintrudFault(code >= 500 ? 'unknown' : 'refused', message);
    }
    if (root?.name === expected) return root;
    const isTurnedAway = status >= 400 && status < 500 && status !== 408;
    throw new MintrudFault(isTurnedAway ? 'refused' : 'unknown', `Непонятный ответ реестра, HTTP ${status}.`);
  }

  private async exchange(path: string, body: FormData) {
    const { url, timeoutMs } = this.account;
    try {
      // A redirect is not followed: it would take the key to another address.
      const options = { method: 'POST', body, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) } as const;
      const response = await fetch(new URL(path, url.replace(/\/?$/, '/')), options);
      return { status: response.status, text: await response.text() };
    } catch (error) {
      const { name, cause } = error as { name?: string; cause?: { code?: string } };
      if (NEVER_CONNECTED.test(cause?.code ?? ''))
        throw new MintrudFault('unreached', `Не удалось соединиться с реестром (${cause?.code}).`);
      throw new MintrudFault(
        'unknown',
        name === 'TimeoutError' ? 'Реестр не ответил вовремя.' : 'Связь с реестром оборвалась.',
      );
    }
  }

  /** The registry's messages may hold HTML, and the one about an unknown key repeats the key. */
  private plain(message: string): string {
    const key = new RegExp(this.account.key.replace(/[^\w]/g, '.'), 'gi');
    const text = message.replace(key, '***').replace(/<\/?[a-z][^<>]*>|&nbsp;/gi, ' ');
    return text.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE);
  }
}
