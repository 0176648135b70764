import { ParticipantLaunchOpening } from '#learning';
import { Scope } from '#people';
import { Database, found, mapPage, On, paginate, SettingsService, type Actor, type PageQuery } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { BriefingQuestion, TeachingMaterial } from '../programmes/briefing.entity';
import { NO_MATERIAL, TeachingMaterialsService } from '../programmes/teaching-materials.service';
import { BriefingParticipant, NO_SESSION } from '../sessions/session.entity';

function summaryOf({ session, status, briefed_on }: BriefingParticipant, today: string) {
  const { id, kind, due_on, briefing } = session;
  return { id, kind, due_on, name: briefing.name, status, briefed_on, is_overdue: !briefed_on && due_on < today };
}

/** The briefings of the signed-in person, in the companies where they still work. */
@Injectable()
export class OwnBriefings {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly materials: TeachingMaterialsService,
  ) {}

  async list(actor: Actor, paging: PageQuery) {
    const query = this.query(actor)
      .orderBy('participant.briefed_on', 'DESC', 'NULLS FIRST')
      .addOrderBy('session.due_on');
    const today = await this.settings.today();
    return mapPage(await paginate(query, paging), (participant) => summaryOf(participant, today));
  }

  /** With its session, programme, company and learner. */
  async get(actor: Actor, session_id: number): Promise<BriefingParticipant> {
    return found(await this.query(actor).andWhere({ session_id }).getOne(), NO_SESSION);
  }

  async describe(actor: Actor, sessionId: number) {
    const participant = await this.get(actor, sessionId);
    const { session, questions, attempts_count, read_material_ids } = participant;
    const { id: briefing_id, description, test_question_count, test_pass_percent } = session.briefing;
    const materials = await this.materials.listOf(briefing_id);
    return {
      ...session,
      ...participant,
      ...summaryOf(participant, await this.settings.today()),
      instructor_name: participant.facts?.instructor_name ?? session.instructor_name,
      instructor_position: participant.facts?.instructor_position ?? session.instructor_position,
      company_name: session.company.name,
      description,
      materials: materials.map((material) => ({ ...material, is_read: read_material_ids.includes(material.id) })),
      question_count: Math.min(test_question_count, await this.db.repo(BriefingQuestion).countBy({ briefing_id })),
      pass_percent: test_pass_percent,
      attempt: questions && { number: attempts_count, questions },
    };
  }

  async material({ session: { briefing_id } }: BriefingParticipant, id: number): Promise<TeachingMaterial> {
    return found(
      await this.db.repo(TeachingMaterial).findOne({ where: { id, briefing_id }, relations: { file: true } }),
      NO_MATERIAL,
    );
  }

  @On(ParticipantLaunchOpening)
  async admitToModule(opening: ParticipantLaunchOpening): Promise<void> {
    opening.isAllowed = await this.db
      .repo(BriefingParticipant)
      .existsBy({ id: opening.participant_id, learner: { dismissed_on: IsNull() } });
  }

  private query(actor: Actor) {
    return this.scope
      .own(actor, BriefingParticipant, 'participant')
      .innerJoinAndSelect('participant.learner', 'learner')
      .innerJoinAndSelect('participant.session', 'session')
      .innerJoinAndSelect('session.briefing', 'briefing')
      .innerJoinAndSelect('session.company', 'company')
      .andWhere(`session.status <> 'draft' AND learner.dismissed_on IS NULL AND company.deleted_at IS NULL`);
  }
}
