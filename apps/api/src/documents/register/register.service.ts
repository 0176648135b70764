import { EduGroup } from '#learning';
import { AccountsService, Scope } from '#people';
import {
  conflict,
  Database,
  forbidden,
  Handles,
  JobFiles,
  JobKind,
  Jobs,
  search,
  SettingsService,
  type Actor,
  type JobRun,
} from '#platform';
import { formatDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { ORDER_OF_GROUPS } from '../flow-orders/flow-orders.service';
import { DOCUMENT_KINDS, isPersonal, PERSONAL_KINDS, sqlKinds } from '../issued/document-kinds';
import { factsOf } from '../issued/document-view';
import { IssuedDocument } from '../issued/issued-document.entity';
import { IssuedDocumentsService } from '../issued/issued-documents.service';
import { Snapshots } from '../issuing/snapshots';
import { PaperRenderer } from '../papers/paper-renderer';
import { protocolLine, sentence } from '../papers/wording';
import { REGISTER_TITLE, registerSheet, registerSpreadsheet, type Entry } from './register-files';
import type { RegisterExport, RegisterFilters, RegisterQuery } from './register.schemas';

const EXPORT_REGISTER = new JobKind<{ user_id: number; wish: RegisterExport }>('export-document-register');

const MAX_ROWS = { xlsx: 100_000, pdf: 3000 };
const BATCH = 2000;

/** Listed, since PostgreSQL overestimates a NOT IN and would walk the whole register for these few. */
const SHARED_KINDS = DOCUMENT_KINDS.filter((kind) => !isPersonal(kind));

const STATUSES = {
  valid: 'document.annulled_at IS NULL AND coalesce(document.expires_on >= :today, true)',
  expired: 'document.annulled_at IS NULL AND document.expires_on < :today',
  annulled: 'document.annulled_at IS NOT NULL',
};

/** Found once beforehand, and not again for each company that the actor sees. */
const OF_GROUPS = `document.id = ANY(ARRAY(SELECT id FROM documents document
  WHERE document.edu_group_id = ANY(:groupIds) OR ${ORDER_OF_GROUPS} OR (document.kind = 'protocol'
    AND document.protocol_id = ANY(ARRAY(SELECT DISTINCT protocol_id FROM protocol_results WHERE edu_group_id = ANY(:groupIds))))))`;

@Injectable()
export class RegisterService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly documents: IssuedDocumentsService,
    private readonly snapshots: Snapshots,
    private readonly renderer: PaperRenderer,
    private readonly settings: SettingsService,
    private readonly jobs: Jobs,
    private readonly jobFiles: JobFiles,
  ) {}

  async list(actor: Actor, filters: RegisterQuery) {
    const query = await this.query(actor, filters);
    return this.documents.page(query.orderBy('document.issued_on', 'DESC').addOrderBy('document.id', 'DESC'), filters);
  }

  async query(actor: Actor, { status, flow_id, from, to, shared, ...filters }: RegisterFilters) {
    const query = search(this.scope.query(actor, IssuedDocument, 'document'), ['document.search_text'], filters.search);
    for (const name of ['kind', 'company_id', 'learner_id', 'course_id'] as const)
      if (filters[name]) query.andWhere({ [name]: filters[name] });
    if (status) query.andWhere(STATUSES[status], { today: await this.settings.today() });
    if (from) query.andWhere('document.issued_on >= :from', { from });
    if (to) query.andWhere('document.issued_on <= :to', { to });
    if (shared !== undefined) query.andWhere(`document.kind IN (${sqlKinds(shared ? SHARED_KINDS : PERSONAL_KINDS)})`);
    if (flow_id) {
      const groups = await this.db.repo(EduGroup).find({ select: { id: true }, where: { flow_id } });
      query.andWhere(OF_GROUPS, { groupIds: groups.map(({ id }) => id) });
    }
    return query;
  }

  async startExport(actor: Actor, wish: RegisterExport) {
    const count = await (await this.query(actor, wish)).getCount();
    const limit = MAX_ROWS[wish.format];
    if (count === 0) throw conflict('nothing_to_export', 'Под эти условия не подходит ни один документ.');
    if (count > limit)
      throw conflict('too_many_rows', `Документов ${count}, а в один файл входит до ${limit}. Выберите период короче.`);
    return this.jobs.start(actor, EXPORT_REGISTER, { user_id: actor.user_id, wish });
  }

  @Handles(EXPORT_REGISTER)
  async export({ user_id, wish }: typeof EXPORT_REGISTER.payload, run: JobRun) {
    const actor = await this.accounts.actorFor(user_id);
    if (!actor) throw forbidden();
    const query = (await this.query(actor, wish)).orderBy('document.issued_on').addOrderBy('document.id');
    const [total, today] = [await query.getCount(), await this.settings.today()];
    const entries: Entry[] = [];
    for (let offset = 0; offset < total; offset += BATCH) {
      for (const document of await query.offset(offset).limit(BATCH).getMany()) {
        const { content, ...facts } = factsOf(document, today);
        entries.push({ ...facts, protocol_line: protocolLine(content) });
      }
      await run.progress(entries.length, total + 1);
    }
    if (wish.format === 'xlsx') return this.jobFiles.offer(run.id, await registerSpreadsheet(entries));
    const trainer = await this.snapshots.trainer({ trainer_company_id: null, branch_id: null });
    const period = sentence(wish.from && `с ${formatDate(wish.from)}`, `по ${formatDate(wish.to ?? today)}`);
    return this.jobFiles.offer(
      run.id,
      await this.renderer.render(REGISTER_TITLE, [registerSheet(entries, trainer, period)]),
    );
  }
}
