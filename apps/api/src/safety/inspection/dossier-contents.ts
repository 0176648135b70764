import { PeoplePapers, ScansService, type PeoplePaper } from '#documents';
import { Enrollment } from '#learning';
import { Database, Files, type Actor, type JobRun } from '#platform';
import { formatDate, recordStatusLabel } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, Not } from 'typeorm';
import { MatrixExport } from '../admission/matrix-export';
import { BriefingPapers } from '../briefings';
import { BriefingParticipant } from '../briefings/sessions/session.entity';
import { EducationScans } from '../educations/education-scans';
import { Education } from '../educations/education.entity';
import { recordTitle } from '../educations/record-rules';
import { DossierArchive } from './dossier-archive';
import type { InspectionChoice } from './inspection.schemas';

const SECTIONS = {
  matrix: '1 Допуск',
  extracts: '2 Протоколы',
  awards: '3 Удостоверения',
  journals: '4 Журналы инструктажей',
  sheets: '5 Подписанные листы',
  records: '6 Прочие документы',
};

/** A scan is never cut, so whoever hands the zip over must know what else it discloses. */
const noteIf = (namesOthers: boolean) => ({
  note: namesOthers ? 'Общий скан: в нём названы и другие сотрудники' : undefined,
});

const otherThan = (learnerIds: number[]) => ({ learner_id: Not(Any(learnerIds)) });

export type NamesOf = (learnerIds: number[]) => string;

/** Which papers and scans go into the inspector's zip, section by section. */
@Injectable()
export class DossierContents {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
    private readonly scans: EducationScans,
    private readonly matrix: MatrixExport,
    private readonly papers: PeoplePapers,
    private readonly groupScans: ScansService,
    private readonly briefings: BriefingPapers,
  ) {}

  async fill(
    archive: DossierArchive,
    actor: Actor,
    choice: InspectionChoice,
    learner_ids: number[],
    namesOf: NamesOf,
    run: JobRun,
  ) {
    await archive.add(SECTIONS.matrix, await this.matrix.spreadsheet(actor, choice));

    const sectioned = (section: string) => (paper: PeoplePaper) => ({ ...paper, section });
    const papers = [
      ...(await this.papers.extracts(learner_ids)).map(sectioned(SECTIONS.extracts)),
      ...(await this.papers.awards(learner_ids)).map(sectioned(SECTIONS.awards)),
    ];
    for (const [index, paper] of papers.entries()) {
      const { number, issued_on: date, expires_on } = paper.document;
      await archive.add(paper.section, await paper.file(), {
        people: namesOf(paper.learner_ids),
        number,
        date,
        expires_on,
      });
      await run.progress(index + 1, papers.length * 1.25);
    }
    const { journals, scans } = await this.briefings.filesOf(actor, { company_id: choice.company_id, learner_ids });
    for (const journal of journals) await archive.add(SECTIONS.journals, journal);
    for (const { session_id, file } of scans) {
      const hasOthers = await this.db.repo(BriefingParticipant).existsBy({ session_id, ...otherThan(learner_ids) });
      await archive.add(SECTIONS.sheets, await file(), noteIf(hasOthers));
    }
    await this.addSignedPapers(actor, archive, papers, learner_ids);
    await this.addRecords(actor, archive, learner_ids, namesOf);
    await archive.finish();
  }

  /** A scan that names other companies' people stays out even when the centre's staff ask, since the zip is the client's. */
  private async addSignedPapers(actor: Actor, archive: DossierArchive, papers: PeoplePaper[], learnerIds: number[]) {
    for (const groupId of new Set(papers.flatMap(({ document }) => document.edu_group_id ?? []))) {
      const hasOthers = await this.db.repo(Enrollment).existsBy({ edu_group_id: groupId, ...otherThan(learnerIds) });
      for (const { file_id, is_shared } of await this.groupScans.ofGroup(actor, groupId)) {
        if (is_shared) continue;
        const file = await this.files.read(file_id);
        await archive.add(SECTIONS.sheets, { ...file, name: `Группа ${groupId}, ${file.name}` }, noteIf(hasOthers));
      }
    }
  }

  private async addRecords(actor: Actor, archive: DossierArchive, learnerIds: number[], namesOf: NamesOf) {
    const records = await this.db.repo(Education).find({
      where: { learner_id: Any(learnerIds), status: Not('planned') },
      relations: { course: true, own_kind: true },
      order: { learner_id: 'ASC', held_on: 'ASC', id: 'ASC' },
    });
    const sharing = await this.db.repo(Education).find({
      select: { scan_file_id: true },
      where: { scan_file_id: Any(records.flatMap((record) => record.scan_file_id ?? [])), ...otherThan(learnerIds) },
    });
    const sharedScans = new Set(sharing.map((record) => record.scan_file_id));
    const paths = new Map<number | null, string>([[null, 'Скан не загружен']]);
    for (const record of records) {
      const { kind, status, scan_file_id, held_on: date, expires_on, number } = record;
      const title = recordTitle(record, (record.course ?? record.own_kind)?.name);
      if (scan_file_id && !paths.has(scan_file_id))
        paths.set(scan_file_id, await this.storeScan(actor, archive, scan_file_id, `${formatDate(date)} ${title}`));
      archive.list({
        section: SECTIONS.records,
        title: status === 'failed' ? `${title}. ${recordStatusLabel(kind, status)}` : title,
        people: namesOf([record.learner_id]),
        file: paths.get(scan_file_id) ?? '',
        number,
        date,
        expires_on,
        ...noteIf(sharedScans.has(scan_file_id)),
      });
    }
  }

  private async storeScan(actor: Actor, archive: DossierArchive, fileId: number, title: string): Promise<string> {
    if (await this.scans.namesOutsiders(actor, fileId))
      return 'Скан у владельца кабинета: в нём есть другие подразделения';
    const { type, body } = await this.files.read(fileId);
    return archive.store(SECTIONS.records, { name: `${title}.${type.split('/')[1]}`, body });
  }
}
