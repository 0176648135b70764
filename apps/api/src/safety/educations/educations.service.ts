import { Company, Scope } from '#people';
import { Audit, Bulk, conflict, Database, found, invalid, SettingsService, type Actor } from '#platform';
import { formatDate, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { SHORT_PROGRAM_TITLES } from '../requirements/subject-titles';
import { Education } from './education.entity';
import type { EducationFields, NewEducation } from './education.schemas';
import { EducationScans } from './education-scans';
import { RecordAccess, requireChangeable } from './record-access';
import { eventKey, RecordFault, recordOf, type RecordValues, type Subjects } from './record-rules';

function checked(input: EducationFields, subjects: Subjects, today: string, path = ''): RecordValues {
  const values = recordOf(input, subjects, today);
  if (values instanceof RecordFault) throw invalid(path + values.field, 'education_invalid', values.message);
  return values;
}

@Injectable()
export class EducationsService {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly settings: SettingsService,
    private readonly access: RecordAccess,
    private readonly scans: EducationScans,
  ) {}

  async subjects(actor: Actor, companyId: number) {
    const { courses, own_kinds } = await this.access.subjectsOf((await this.scope.get(actor, Company, companyId)).id);
    return {
      programs: [...SHORT_PROGRAM_TITLES].map(([id, name]) => ({ id, name })),
      courses: courses.map(({ id, cipher, name }) => ({ id, name: `${cipher} — ${name}` })),
      own_kinds,
    };
  }

  /** All of them or none. Returns the new ids. */
  create(actor: Actor, given: NewEducation | NewEducation[]): Promise<number[]> {
    const inputs = [given].flat();
    return this.db.transaction(async () => {
      const learnerIds = inputs.map(({ learner_id }) => learner_id);
      const learners = new Map((await this.access.learners(actor, learnerIds)).map((each) => [each.id, each]));
      await this.access.takeTurn([...learners.values()].map(({ company_id }) => company_id));
      const known = new Set((await this.db.repo(Education).findBy({ learner_id: Any(learnerIds) })).map(eventKey));
      const today = await this.settings.today();
      const subjects = new Map<number, Subjects>();
      const rows = [];
      for (const [index, { learner_id, ...input }] of inputs.entries()) {
        const learner = found(learners.get(learner_id), 'Сотрудник не найден.');
        const { company_id } = learner;
        const offered = subjects.get(company_id) ?? (await this.access.subjectsOf(company_id));
        subjects.set(company_id, offered);
        const row = {
          ...checked(input, offered, today, Array.isArray(given) ? `${index}.` : ''),
          learner_id,
          company_id,
        };
        if (known.has(eventKey(row)))
          throw conflict(
            'education_exists',
            `${fullName(learner)}: такая запись от ${formatDate(row.held_on)} уже есть.`,
          );
        known.add(eventKey(row));
        rows.push(row);
      }
      return this.insert(actor, rows);
    });
  }

  async insert(actor: Actor, rows: Partial<Education>[]): Promise<number[]> {
    const ids = await this.bulk.insert(Education, rows);
    await this.audit.recordEach(
      actor,
      'created',
      Education,
      ids.map((id) => ({ id })),
    );
    return ids;
  }

  update(actor: Actor, id: number, input: EducationFields): Promise<void> {
    return this.db.transaction(async () => {
      for (const record of await this.access.lockRecords(actor, [id])) {
        requireChangeable(actor, [record]);
        const { learner_id, company_id } = record;
        const values = checked(input, await this.access.subjectsOf(company_id), await this.settings.today());
        const others = await this.db.repo(Education).findBy({ learner_id });
        if (others.some((other) => other.id !== id && eventKey(other) === eventKey({ ...values, learner_id })))
          throw conflict('education_exists', `Такая запись от ${formatDate(values.held_on)} уже есть.`);
        await this.audit.update(actor, record, values);
      }
    });
  }

  remove(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      const records = await this.access.lockRecords(actor, [id]);
      requireChangeable(actor, records);
      for (const record of records) await this.audit.remove(actor, record);
      await this.scans.dropUnused(records);
    });
  }
}
