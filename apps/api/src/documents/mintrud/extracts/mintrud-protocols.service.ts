import { Scope } from '#people';
import {
  Audit,
  conflict,
  counted,
  countValues,
  Database,
  Files,
  forbidden,
  invalid,
  mapPage,
  notFound,
  PDF,
  ZIP,
  type Actor,
  type NamedBytes,
} from '#platform';
import { can, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Any, IsNull } from 'typeorm';
import { IssuedDocument } from '../../issued/issued-document.entity';
import { ProtocolResult } from '../../protocols/protocol-result.entity';
import { MintrudEntries } from '../mintrud-entries';
import { COUNTS } from '../mintrud-records.service';
import type { Counts, ExtractQuery, ProtocolListQuery } from '../mintrud.schemas';
import { MintrudExtract } from './mintrud-extract.entity';

const MOST_PER_PROTOCOL = 1000;

/** By content. A detached signature is CMS, in DER or Base64. */
function typeOf(body: Buffer): string {
  const start = body.toString('latin1', 0, 1024);
  if (start.startsWith('PK\x03\x04')) return ZIP;
  if (start.includes('%PDF-')) return PDF;
  const isDer = body[0] === 0x30 && body.subarray(0, 20).includes(Buffer.from('2a864886f70d010702', 'hex'));
  if (isDer || /^(-----BEGIN (CMS|PKCS7)-----|MI[A-Za-z0-9+/]{40})/.test(start)) return 'application/pkcs7-signature';
  throw invalid('file', 'wrong_file_type', 'Нужна выписка в PDF, файл её подписи (SIG) или ZIP-архив с ними.');
}

const viewOf = ({ id, file }: Pick<MintrudExtract, 'id' | 'file'>) => ({
  id,
  name: file.name,
  file_url: `/api/v1/mintrud/extracts/${id}/file`,
});

const hasEveryNumber = ({ content: { people, course } }: IssuedDocument) =>
  people.every(({ registry_numbers = [] }) => registry_numbers.length >= course.programs.length);

interface Standing {
  id: number;
  protocol_number: string;
  in_house: boolean;
  is_issued: boolean;
  is_shared: boolean;
  counts: Counts;
}

/** Where each protocol stands with п. 92з: its numbers are printed on it, or an extract is attached. */
@Injectable()
export class MintrudProtocols {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly entries: MintrudEntries,
    private readonly files: Files,
    private readonly audit: Audit,
  ) {}

  async list(actor: Actor, { search, ...filters }: ProtocolListQuery) {
    const query = await this.entries.search(this.entries.visible(actor, filters), search);
    const { page, per_page } = filters;
    // Walking the index of protocols would test everyone's records before it reached the actor's.
    const order = can(actor, 'accessAllBids') ? 'record.protocol_id' : '(record.protocol_id + 0)';
    const onPage = query
      .clone()
      .select('record.protocol_id')
      .groupBy('record.protocol_id')
      .orderBy(order, 'DESC')
      .offset((page - 1) * per_page)
      .limit(per_page);
    const standings = await query
      .clone()
      .andWhere(`record.protocol_id = ANY(ARRAY(${onPage.getQuery()}))`)
      .innerJoin('record.protocol', 'protocol')
      .select('protocol.id', 'id')
      .addSelect('protocol.protocol_number', 'protocol_number')
      .addSelect('(protocol.trainer_company_id IS NOT NULL)', 'in_house')
      .addSelect('(protocol.issued_on IS NOT NULL)', 'is_issued')
      .addSelect('(protocol.edu_group_id IS NULL)', 'is_shared')
      .addSelect(COUNTS, 'counts')
      .groupBy('protocol.id')
      .orderBy('protocol.id', 'DESC')
      .getRawMany<Standing>();
    const protocol_id = Any(standings.map(({ id }) => id));
    const papers = await this.db.repo(IssuedDocument).findBy({ protocol_id, kind: 'protocol', annulled_at: IsNull() });
    const attached = this.scope.query(actor, MintrudExtract, 'extract').innerJoinAndSelect('extract.file', 'file');
    const extracts = await attached.andWhere({ protocol_id }).orderBy('extract.id').getMany();
    const listed = await counted(standings, filters, () => countValues(query, 'record.protocol_id'));
    return mapPage(listed, (standing) => ({
      ...standing,
      can_report: this.mayReport(actor, standing.in_house),
      numbers_printed: papers.some((paper) => paper.protocol_id === standing.id && hasEveryNumber(paper)),
      extracts: extracts.filter((extract) => extract.protocol_id === standing.id).map(viewOf),
    }));
  }

  attach(actor: Actor, protocol_id: number, { edu_group_id }: ExtractQuery, { name, body }: NamedBytes) {
    return this.db.transaction(async () => {
      if (!(await this.entries.reportable(actor, { protocol_id, edu_group_id }).getExists()))
        throw notFound('Протокол не найден среди тех, что передаются в реестр.');
      const results = await this.db.repo(ProtocolResult).findBy({ protocol_id, ...(edu_group_id && { edu_group_id }) });
      const [company_id, another] = new Set(results.map((result) => result.company_id));
      if (actor.departments || (another && !can(actor, 'accessAllBids')))
        throw forbidden('Выписку прикладывает тот, кому доступны все люди в ней.');
      if ((await this.db.repo(MintrudExtract).countBy({ protocol_id })) >= MOST_PER_PROTOCOL)
        throw conflict('too_many_extracts', `К протоколу можно приложить до ${MOST_PER_PROTOCOL} файлов.`);
      const file = await this.files.save({ name, type: typeOf(body), body });
      const { id } = await this.audit.insert(actor, MintrudExtract, {
        protocol_id,
        company_id: another ? null : company_id,
        file_id: file.id,
      });
      return viewOf({ id, file });
    });
  }

  async download(actor: Actor, id: number) {
    return this.files.stream((await this.scope.get(actor, MintrudExtract, id)).file_id);
  }

  remove(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      await this.scope.lock(actor, MintrudExtract, id);
      const extract = await this.scope.get(actor, MintrudExtract, id, { protocol: true });
      if (!this.mayReport(actor, extract.protocol.trainer_company_id !== null))
        throw forbidden('Эту выписку приложил учебный центр.');
      await this.audit.remove(actor, extract);
      await this.files.remove(extract.file_id);
    });
  }

  private mayReport(actor: Actor, isInHouse: boolean): boolean {
    return can(actor, 'mintrudExport') || (isInHouse && hasRole(actor, ['client']));
  }
}
