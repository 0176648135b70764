import { checkScan } from '#documents';
import { departmentsOf, inDepartments } from '#people';
import { Audit, Database, Files, forbidden, found, invalid, type Actor, type LocalFile } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Education } from './education.entity';
import { RecordAccess, requireChangeable } from './record-access';

@Injectable()
export class EducationScans {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
    private readonly audit: Audit,
    private readonly access: RecordAccess,
  ) {}

  /** One scan, such as a protocol's, for several records. It replaces the scans that they had. */
  attach(actor: Actor, ids: number[], upload: LocalFile): Promise<void> {
    return this.db.transaction(async () => {
      const records = await this.access.lockRecords(actor, ids);
      if (new Set(records.map(({ company_id }) => company_id)).size > 1)
        throw invalid(
          'education_ids',
          'several_companies',
          'Один скан можно приложить к записям только одной компании.',
        );
      await this.replace(actor, records, (await this.files.saveLocal(...(await checkScan(upload)))).id);
    });
  }

  detach(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => this.replace(actor, await this.access.lockRecords(actor, [id]), null));
  }

  async read(actor: Actor, id: number) {
    const [record] = await this.access.records(actor, [id]);
    const fileId = found(record?.scan_file_id, 'К этой записи скан не приложен.');
    if (await this.namesOutsiders(actor, fileId))
      throw forbidden('В этом скане есть сотрудники других подразделений, поэтому он доступен владельцу кабинета.');
    return this.files.stream(fileId);
  }

  async namesOutsiders(actor: Actor, scan_file_id: number): Promise<boolean> {
    if (!actor.departments) return false;
    return this.db
      .query(Education, 'record')
      .andWhere({ scan_file_id })
      .andWhere(`NOT ${inDepartments('record.learner_id')}`, { scope_departments: departmentsOf(actor) })
      .getExists();
  }

  /** Erases the scans that these records had, if no record has them now. */
  async dropUnused(former: Education[]): Promise<void> {
    for (const scan_file_id of new Set(former.flatMap((record) => record.scan_file_id ?? []))) {
      if (!(await this.db.repo(Education).existsBy({ scan_file_id }))) await this.files.remove(scan_file_id);
    }
  }

  private async replace(actor: Actor, records: Education[], scan_file_id: number | null): Promise<void> {
    const scanned = records.filter((record) => record.scan_file_id);
    requireChangeable(actor, scanned);
    const ids = records.map(({ id }) => id);
    await this.db.repo(Education).update({ id: Any(ids) }, { scan_file_id });
    const entries = ids.map((id) => ({ id, details: { fields: ['scan_file_id'] } }));
    await this.audit.recordEach(actor, 'updated', Education, entries);
    await this.dropUnused(records);
  }
}
