import { EduGroup, ResultsService } from '#learning';
import { Audit, conflict, Database, Events, type Actor } from '#platform';
import { formatDate, fullName, listNames, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { CommissionChoice } from '../commissions/commission-choice';
import type { Sitting } from '../issued/document-content';
import { ProtocolNumbered } from '../issued/document.events';
import { DocumentNumbers } from '../paper-settings/document-numbers';
import { issuerOf } from '../paper-settings/number-series';
import { ProtocolResult } from '../protocols/protocol-result.entity';
import { Protocol } from '../protocols/protocol.entity';
import { ProtocolsService, type ProtocolSettings } from '../protocols/protocols.service';
import type { Candidate } from './candidates';
import { Snapshots } from './snapshots';

/** A locked group with those of its people who are ready for a protocol. */
export interface ReadyGroup {
  group: EduGroup;
  ready: Candidate[];
}

interface Batch {
  first: EduGroup;
  members: ReadyGroup[];
  settings: ProtocolSettings;
  drafts: Protocol[];
}

/** Turns final results into numbered protocols. */
@Injectable()
export class Sittings {
  constructor(
    private readonly db: Database,
    private readonly results: ResultsService,
    private readonly protocols: ProtocolsService,
    private readonly commissions: CommissionChoice,
    private readonly snapshots: Snapshots,
    private readonly numbers: DocumentNumbers,
    private readonly events: Events,
    private readonly audit: Audit,
  ) {}

  /** Groups with the same settings share a protocol, except an in-house one, or one with a typed number. */
  async number(actor: Actor, groups: ReadyGroup[], today: IsoDate, how: { isFlow: boolean; per_group?: boolean }) {
    const batches = new Map<string, Batch>();
    for (const member of groups) {
      const { group } = member;
      const settings = await this.protocols.settingsOf(group);
      const draft = await this.protocols.findDraft(group);
      // A company signs its own protocols, and could not read a shared one.
      const isAlone = how.per_group || draft?.protocol_number || settings.trainer_company_id;
      const key = isAlone ? String(group.id) : JSON.stringify(settings);
      const batch = batches.get(key) ?? { first: group, members: [], settings, drafts: [] };
      batch.members.push(member);
      if (draft) batch.drafts.push(draft);
      batches.set(key, batch);
    }
    const protocols: Protocol[] = [];
    for (const batch of batches.values()) protocols.push(await this.seal(actor, batch, today, how.isFlow));
    return protocols;
  }

  private async seal(actor: Actor, batch: Batch, today: IsoDate, isFlow: boolean): Promise<Protocol> {
    const { first, members, settings, drafts } = batch;
    const facts = await this.factsOf(batch);
    const issuer = issuerOf(settings.trainer_company_id);
    const own = members.length === 1 ? drafts[0] : undefined;
    const protocol_number =
      own?.protocol_number ??
      (await this.takeFlowNumber(batch, isFlow)) ??
      (await this.numbers.next(issuer, 'protocol', today));
    const sitting = { ...facts, protocol: { number: protocol_number, date: today } };
    const values = { ...settings, issuer, protocol_number, sitting, numbered_on: today };
    // The shared protocol now holds the settings, and the groups' next drafts start from it.
    if (!own && drafts.length > 0) await this.db.repo(Protocol).delete(drafts.map(({ id }) => id));
    const protocol = own
      ? await this.db.update(own, values)
      : await this.db.insert(Protocol, { ...values, edu_group_id: members.length === 1 ? first.id : null });

    const ready = members.flatMap((member) => member.ready);
    await this.results.markRecorded(ready.map(({ enrollment }) => enrollment));
    const results = await this.db.insertMany(
      ProtocolResult,
      ready.map(({ enrollment: { id, edu_group_id, company_id, learner_id }, person }) => ({
        protocol_id: protocol.id,
        enrollment_id: id,
        edu_group_id,
        company_id,
        learner_id,
        person,
      })),
    );
    await this.audit.record(actor, 'numbered', protocol, { protocol_number, results_count: results.length });
    await this.events.emit(new ProtocolNumbered(actor, protocol, results));
    return protocol;
  }

  /** A number typed for the flow is not for one of its several groups that is issued alone. */
  private async takeFlowNumber({ first: { id, flow_id }, settings }: Batch, isFlow: boolean): Promise<string | null> {
    if (!isFlow && (await this.db.repo(EduGroup).existsBy({ flow_id, id: Not(id) }))) return null;
    const draft = await this.protocols.findFlowDraft(flow_id, settings.branch_id);
    if (draft) await this.db.repo(Protocol).delete(draft.id);
    return draft?.protocol_number ?? null;
  }

  private async factsOf({ first, members, settings }: Batch): Promise<Omit<Sitting, 'protocol'>> {
    if (!settings.commission_id) {
      const employer = members[0]?.ready[0]?.person.employer.name;
      throw conflict('commission_missing', `Сначала назначьте комиссию группе: ${employer}.`);
    }
    const { order_number, order_date, ...commission } = await this.commissions.require(
      settings.commission_id,
      settings.trainer_company_id,
    );
    const tooEarly = members
      .flatMap(({ ready }) => ready)
      .filter(({ person }) => person.checked_on < order_date)
      .map(({ person }) => `${fullName(person)} (${formatDate(person.checked_on)})`);
    if (tooEarly.length > 0) {
      throw conflict(
        'commission_not_created',
        `Комиссия «${commission.name}» создана приказом № ${order_number} от ${formatDate(order_date)}, позже проверки знаний: ${listNames(tooEarly)}. Выберите другую комиссию или исправьте дату приказа.`,
      );
    }
    const course = await this.snapshots.programme(first.course_id);
    if (settings.trainer_company_id && course.kind !== 'labor_safety')
      throw conflict('licence_needed', 'Документ о квалификации выдаёт только учебный центр: для него нужна лицензия.');
    if ((course.kind === 'diploma' || course.kind === 'worker') && !course.qualification)
      throw conflict('qualification_missing', 'В настройках курса не указана квалификация, которую даёт документ.');
    return {
      trainer: await this.snapshots.trainer(settings),
      course,
      commission: {
        order_number,
        order_date,
        members: commission.members.map(({ role, name, position }) => ({ role, name, position })),
      },
    };
  }
}
