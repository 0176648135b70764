import { Course } from '#catalog';
import { Enrollment, GroupLifecycle, ResultsService } from '#learning';
import { Company, Learner } from '#people';
import { Audit, conflict, Database, found, On, ROW_LOCK, SettingsService, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { DocumentWriter } from '../issued/document-writer';
import { DocumentAnnulled } from '../issued/document.events';
import { IssuedDocument } from '../issued/issued-document.entity';
import { DocumentNumbers } from '../paper-settings/document-numbers';
import { issuerOf } from '../paper-settings/number-series';
import { Issuers } from '../protocols/issuers';
import { ProtocolsService } from '../protocols/protocols.service';
import { hasTooLittleEducation } from './readiness';
import { personOf, Snapshots } from './snapshots';

/** The справка of someone who failed, left, or passed ДПО with too little education for its document. */
@Injectable()
export class Statements {
  constructor(
    private readonly db: Database,
    private readonly issuers: Issuers,
    private readonly results: ResultsService,
    private readonly lifecycle: GroupLifecycle,
    private readonly protocols: ProtocolsService,
    private readonly snapshots: Snapshots,
    private readonly numbers: DocumentNumbers,
    private readonly writer: DocumentWriter,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  issue(actor: Actor, edu_group_id: number, learner_id: number): Promise<IssuedDocument> {
    return this.db.transaction(async () => {
      const group = await this.issuers.lockGroup(actor, edu_group_id);
      const { company_id, course_id, start_date } = group;
      const enrollment = found(
        await this.db.repo(Enrollment).findOne({ where: { edu_group_id, learner_id }, lock: { mode: ROW_LOCK } }),
        'Слушатель не найден в этой группе.',
      );
      enrollment.learner = await this.db.repo(Learner).findOneByOrFail({ id: learner_id });
      const today = await this.settings.today();
      if (!start_date || today < start_date) throw conflict('training_not_started', 'Обучение ещё не началось.');
      const theirs = { kind: 'statement' as const, edu_group_id, learner_id };
      if (await this.db.repo(IssuedDocument).existsBy({ ...theirs, annulled_at: IsNull() }))
        throw conflict('already_issued', 'Справка этому слушателю уже выдана.');
      if (enrollment.status === 'passed') {
        await this.requireNoAward(enrollment, course_id);
        await this.results.markRecorded([enrollment]);
        await this.lifecycle.refreshStatus(group);
      }

      const office = await this.protocols.settingsOf(group);
      const issuer = issuerOf(office.trainer_company_id);
      const company = await this.db.repo(Company).findOneByOrFail({ id: company_id });
      const content = {
        trainer: await this.snapshots.trainer(office),
        course: await this.snapshots.programme(course_id),
        commission: null,
        protocol: null,
        people: [personOf(enrollment, group, company, today)],
      };
      const number = await this.numbers.next(issuer, 'statement', today);
      // It names no enrollment, so that someone who has left can still be taken out of the group.
      const document = await this.writer.add({
        ...theirs,
        issuer,
        number,
        issued_on: today,
        content,
        company_id,
        course_id,
      });
      await this.db.update(enrollment, { has_statement: true });
      await this.audit.record(actor, 'issued', document, { number });
      return document;
    });
  }

  @On(DocumentAnnulled)
  async forget({ document: { kind, edu_group_id, learner_id } }: DocumentAnnulled): Promise<void> {
    if (kind === 'statement' && edu_group_id && learner_id)
      await this.db.repo(Enrollment).update({ edu_group_id, learner_id }, { has_statement: false });
  }

  private async requireNoAward({ learner, recorded }: Enrollment, course_id: number): Promise<void> {
    const { document_kind } = await this.db.repo(Course).findOneByOrFail({ id: course_id });
    if (recorded || !hasTooLittleEducation(document_kind, learner))
      throw conflict('training_finished', 'Слушатель прошёл обучение, поэтому получает документ, а не справку.');
  }
}
