import XMLBuilder from 'fast-xml-builder';
import { nodeAt, readXml, textAt, type XmlNode } from '../registries/read-xml';
import type { PostOperation } from './parcel-state';

export interface PostAccount {
  url: string;
  login: string;
  password: string;
  timeoutMs: number;
}

/** `parcel`: the service refused this number. `service`: no other number would fare better now. */
export class PostFault extends Error {
  constructor(
    readonly about: 'parcel' | 'service',
    message: string,
  ) {
    super(message);
  }
}

const LONGEST_TEXT = 300;
const builder = new XMLBuilder({ ignoreAttributes: false, suppressBooleanAttributes: false });

const requestFor = ({ login, password }: PostAccount, barcode: string): string =>
  builder.build({
    'soap:Envelope': {
      '@_xmlns:soap': 'http://www.w3.org/2003/05/soap-envelope',
      '@_xmlns:oper': 'http://russianpost.org/operationhistory',
      '@_xmlns:data': 'http://russianpost.org/operationhistory/data',
      '@_xmlns:soapenv': 'http://schemas.xmlsoap.org/soap/envelope/',
      'soap:Header': '',
      'soap:Body': {
        'oper:getOperationHistory': {
          'data:OperationHistoryRequest': { 'data:Barcode': barcode, 'data:MessageType': 0, 'data:Language': 'RUS' },
          'data:AuthorizationHeader': {
            '@_soapenv:mustUnderstand': '1',
            'data:login': login,
            'data:password': password,
          },
        },
      },
    },
  });

const unclear = (status: number) => new PostFault('service', `Почта России ответила непонятно (HTTP ${status}).`);

function operationOf(record: XmlNode, status: number): PostOperation {
  const read = (path: string) => textAt(record, `OperationParameters/${path}`);
  const address = (name: string) => textAt(record, `AddressParameters/OperationAddress/${name}`);
  const [type, attribute, at] = [read('OperType/Id'), read('OperAttr/Id'), new Date(read('OperDate'))];
  if (!/^\d{1,9}$/.test(type) || Number.isNaN(at.getTime())) throw unclear(status);
  return {
    type: Number(type),
    attribute: /^\d{1,9}$/.test(attribute) ? Number(attribute) : null,
    name: [read('OperType/Name'), read('OperAttr/Name')].filter(Boolean).join(': ').slice(0, LONGEST_TEXT),
    at: at.toISOString(),
    place: [address('Index'), address('Description')].filter(Boolean).join(', ').slice(0, LONGEST_TEXT) || null,
  };
}

function faultOf(fault: XmlNode, { password }: PostAccount): PostFault {
  if (nodeAt(fault, 'Detail/AuthorizationFaultReason'))
    return new PostFault('service', 'Почта России не приняла логин и пароль сервиса отслеживания.');
  const aboutParcel = textAt(fault, 'Detail/OperationHistoryFaultReason');
  const reason = (aboutParcel || textAt(fault, 'Reason/Text') || 'без пояснения').replaceAll(password, '***');
  return new PostFault(aboutParcel ? 'parcel' : 'service', `Почта России отказала: ${reason.slice(0, LONGEST_TEXT)}`);
}

async function send(account: PostAccount, barcode: string): Promise<[status: number, xml: string]> {
  try {
    const response = await fetch(account.url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/soap+xml; charset=utf-8' },
      body: requestFor(account, barcode),
      redirect: 'error',
      signal: AbortSignal.timeout(account.timeoutMs),
    });
    return [response.status, await response.text()];
  } catch (error) {
    const isLate = (error as Error).name === 'TimeoutError';
    throw new PostFault('service', isLate ? 'Почта России не ответила вовремя.' : 'Нет связи с Почтой России.');
  }
}

/** `getOperationHistory` of the single-item SOAP 1.2 service, oldest first. Faults come with any HTTP status. */
export async function fetchHistory(account: PostAccount, barcode: string): Promise<PostOperation[]> {
  const [status, xml] = await send(account, barcode);
  const body = nodeAt(readXml(xml), 'Body');
  const fault = nodeAt(body, 'Fault');
  if (fault) throw faultOf(fault, account);
  const answer = nodeAt(body, 'getOperationHistoryResponse');
  if (!answer) throw unclear(status);
  return (nodeAt(answer, 'OperationHistoryData')?.children ?? [])
    .filter(({ name }) => name === 'historyRecord')
    .map((record) => operationOf(record, status))
    .sort((first, second) => first.at.localeCompare(second.at));
}
