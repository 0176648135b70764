import { LoginSheets } from '#learning';
import { byLearner, Company, inDepartments, Scope } from '#people';
import { Audit, chunksOf, conflict, Database, Files, folded, PdfRenderer, type Actor, type Download } from '#platform';
import {
  BRIEFING_KIND_TITLES,
  BRIEFING_KINDS,
  foldText,
  formatDate,
  formatPeriod,
  type BriefingKind,
} from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { currentFacts } from '../sessions/journal-facts';
import { BriefingParticipant, BriefingScan, BriefingSession } from '../sessions/session.entity';
import { journalPdf, type JournalLine } from './journal-pdf';

/** The first has the fields of п. 86 of the decree, and the others those of п. 87. */
export const JOURNALS = ['introductory', 'workplace', 'targeted', 'fire'] as const;
type Journal = (typeof JOURNALS)[number];

const CONTENTS: Record<Journal, { title: string; kinds: readonly BriefingKind[] }> = {
  introductory: { title: 'Журнал регистрации вводного инструктажа', kinds: ['introductory'] },
  workplace: { title: 'Журнал регистрации инструктажа на рабочем месте', kinds: ['primary', 'repeat', 'unscheduled'] },
  targeted: { title: 'Журнал регистрации целевого инструктажа', kinds: ['targeted'] },
  fire: { title: 'Журнал учёта противопожарных инструктажей', kinds: BRIEFING_KINDS },
};

const MAX_JOURNAL_LINES = 5000;

export interface JournalChoice {
  company_id: number;
  learner_ids?: number[];
  department?: string;
  from?: string;
  to?: string;
}

function lineOf(participant: BriefingParticipant): JournalLine {
  const { session, facts, briefed_on, check_form, score } = participant;
  const check = { test: `тест, ${score}%`, oral: 'устный опрос', none: '' }[check_form ?? 'none'];
  return {
    ...currentFacts(participant, session.briefing.name),
    kind: session.kind,
    reason: facts?.reason ?? session.reason,
    local_acts: facts?.local_acts ?? session.local_acts,
    instructor_name: facts?.instructor_name ?? session.instructor_name,
    instructor_position: facts?.instructor_position ?? session.instructor_position,
    briefed_on,
    check,
  };
}

interface SignedSheet {
  session_id: number;
  file: () => Promise<Download>;
}

@Injectable()
export class BriefingPapers {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly files: Files,
    private readonly pdf: PdfRenderer,
    private readonly audit: Audit,
    private readonly logins: LoginSheets,
  ) {}

  async journal(actor: Actor, journal: Journal, choice: JournalChoice): Promise<Download> {
    const company = await this.scope.get(actor, Company, choice.company_id);
    const lines = await this.linesOf(actor, journal, choice);
    if (lines.length === 0) throw conflict('journal_empty', 'В этом журнале нет записей за выбранный период.');
    if (lines.length > MAX_JOURNAL_LINES)
      throw conflict('journal_too_long', `В журнале больше ${MAX_JOURNAL_LINES} записей. Выберите период короче.`);
    return this.renderJournal(company, journal, lines);
  }

  /**
   * Every journal that has entries, in volumes, and the scans of the chosen people's sessions.
   * A scan names everyone in its session, so a foreman gets only those of his own crews.
   */
  async filesOf(actor: Actor, choice: JournalChoice): Promise<{ journals: Download[]; scans: SignedSheet[] }> {
    const company = await this.scope.get(actor, Company, choice.company_id);
    const journals: Download[] = [];
    for (const journal of JOURNALS) {
      const lines = await this.linesOf(actor, journal, choice);
      const volumes = [...chunksOf(lines, MAX_JOURNAL_LINES)];
      for (const [index, volume] of volumes.entries())
        journals.push(
          await this.renderJournal(company, journal, volume, volumes.length > 1 ? `, том ${index + 1}` : ''),
        );
    }
    return { journals, scans: await this.scansOf(actor, choice) };
  }

  async sheet(actor: Actor, session_id: number): Promise<Download> {
    const session = await this.scope.get(actor, BriefingSession, session_id, { company: true, briefing: true });
    const people = this.participants(actor)
      .andWhere({ session_id })
      .andWhere('(participant.briefed_on IS NOT NULL OR learner.dismissed_on IS NULL)');
    const title = `Лист регистрации инструктажа № ${session.id}`;
    const paper = journalPdf({
      title,
      employer: session.company.full_name ?? session.company.name,
      subtitle: `${BRIEFING_KIND_TITLES[session.kind]} инструктаж по программе «${session.briefing.name}»`,
      isIntroductory: session.kind === 'introductory',
      lines: (await byLearner(people).getMany()).map(lineOf),
    });
    return this.pdf.render(title, paper);
  }

  /** Slips for those who are yet to take it: a worker who has had no course has never been given a login. */
  async loginSheet(actor: Actor, session_id: number): Promise<Download> {
    const session = await this.scope.get(actor, BriefingSession, session_id, { briefing: true });
    const query = this.participants(actor)
      .innerJoinAndSelect('learner.user', 'account')
      .andWhere({ session_id })
      .andWhere('participant.briefed_on IS NULL AND learner.dismissed_on IS NULL');
    const learners = (await byLearner(query).getMany()).map(({ learner }) => learner);
    if (learners.length === 0) throw conflict('nobody_left', 'Все уже прошли этот инструктаж, логины не нужны.');
    await this.audit.record(actor, 'passwords_viewed', session);
    const courses = [`Инструктаж: ${session.briefing.name}`];
    return this.logins.render(
      actor,
      `Логины к инструктажу № ${session.id}`,
      learners.map((learner) => ({ learner, courses })),
    );
  }

  private participants(actor: Actor) {
    return this.scope
      .query(actor, BriefingParticipant, 'participant')
      .innerJoinAndSelect('participant.learner', 'learner')
      .innerJoinAndSelect('participant.session', 'session')
      .innerJoinAndSelect('session.briefing', 'briefing')
      .andWhere(inDepartments('learner.id'));
  }

  private briefed(actor: Actor, { company_id, learner_ids, department, from, to }: JournalChoice) {
    const query = this.participants(actor).andWhere({ company_id, status: 'educated' });
    if (learner_ids) query.andWhere({ learner_id: Any(learner_ids) });
    if (department) {
      const places = [`participant.facts ->> 'department'`, 'learner.department'].map(folded).join();
      query.andWhere(`:department IN (${places})`, { department: foldText(department) });
    }
    if (from) query.andWhere('participant.briefed_on >= :from', { from });
    if (to) query.andWhere('participant.briefed_on <= :to', { to });
    return query;
  }

  private async linesOf(actor: Actor, journal: Journal, choice: JournalChoice): Promise<JournalLine[]> {
    const query = this.briefed(actor, choice)
      .andWhere('session.kind = ANY(:kinds)', { kinds: CONTENTS[journal].kinds })
      .andWhere('briefing.fire_safety = :isFire', { isFire: journal === 'fire' })
      .orderBy('participant.briefed_on')
      .addOrderBy('session.id');
    return (await byLearner(query).getMany()).map(lineOf);
  }

  private renderJournal(company: Company, journal: Journal, lines: JournalLine[], volume = ''): Promise<Download> {
    const title = CONTENTS[journal].title + volume;
    const paper = journalPdf({
      title,
      employer: company.full_name ?? company.name,
      subtitle: `Записи за ${formatPeriod(lines[0]?.briefed_on ?? '', lines.at(-1)?.briefed_on ?? '')}`,
      isIntroductory: journal === 'introductory',
      lines,
    });
    return this.pdf.render(title, paper);
  }

  private async scansOf(actor: Actor, choice: JournalChoice): Promise<SignedSheet[]> {
    const sessions = await this.briefed(actor, choice).select('DISTINCT session.id', 'id').getRawMany<{ id: number }>();
    const scans = await this.db.repo(BriefingScan).find({
      where: { session_id: Any(sessions.map(({ id }) => id)) },
      relations: { session: true },
      order: { id: 'ASC' },
    });
    const downloads: SignedSheet[] = [];
    for (const { id, session, file_id } of scans) {
      if (await this.scope.isShared(actor, BriefingSession, session.id)) continue;
      const label = `${BRIEFING_KIND_TITLES[session.kind]} инструктаж № ${session.id} от ${formatDate(session.due_on)}`;
      const file = async () => {
        const scan = await this.files.read(file_id);
        return { ...scan, name: `${label}, скан ${id}.${scan.type.split('/')[1]}` };
      };
      downloads.push({ session_id: session.id, file });
    }
    return downloads;
  }
}
