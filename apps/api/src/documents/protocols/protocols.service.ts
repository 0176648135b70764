import { EduGroup } from '#learning';
import { Audit, BranchesService, conflict, Database, found, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { CommissionChoice } from '../commissions/commission-choice';
import { issuerOf } from '../paper-settings/number-series';
import { Issuers } from './issuers';
import { Protocol } from './protocol.entity';
import type { ProtocolChanges } from './protocol.schemas';

export type ProtocolSettings = Pick<Protocol, 'commission_id' | 'branch_id' | 'to_mintrud' | 'trainer_company_id'>;

/** The condition that a protocol is one of these groups' own, or holds their results. */
const OF_GROUPS = `(protocol.edu_group_id = ANY(:groupIds)
  OR protocol.id IN (SELECT protocol_id FROM protocol_results WHERE edu_group_id = ANY(:groupIds)))`;

const toView = (protocol: Protocol) => ({
  ...protocol,
  name: protocol.protocol_number ? `Протокол № ${protocol.protocol_number}` : 'Протокол без номера',
  geo: protocol.branch?.geo ?? null,
  branch_name: protocol.branch?.name ?? null,
  commission_name: protocol.commission?.name ?? null,
});

@Injectable()
export class ProtocolsService {
  constructor(
    private readonly db: Database,
    private readonly issuers: Issuers,
    private readonly commissions: CommissionChoice,
    private readonly branches: BranchesService,
    private readonly audit: Audit,
  ) {}

  /** For groups whose access the caller has checked; oldest first, and drafts last. A flow's id adds its own drafts. */
  async ofGroups(groupIds: number[], flowId: number | null = null) {
    const query = this.withNames().andWhere(`(${OF_GROUPS} OR protocol.flow_id = :flowId)`, { groupIds, flowId });
    return (await query.orderBy('protocol.numbered_on').addOrderBy('protocol.id').getMany()).map(toView);
  }

  async view(id: number) {
    return toView(found(await this.withNames().andWhere({ id }).getOne(), 'Протокол не найден.'));
  }

  /** Those that have a number and await their papers. */
  reservedOf(groupIds: number[]): Promise<Protocol[]> {
    return this.db
      .query(Protocol, 'protocol')
      .andWhere(`${OF_GROUPS} AND protocol.numbered_on IS NOT NULL AND protocol.issued_on IS NULL`, { groupIds })
      .orderBy('protocol.id')
      .getMany();
  }

  prepare(actor: Actor, groupId: number, changes: ProtocolChanges) {
    return this.db.transaction(async () => {
      const group = await this.issuers.lockGroup(actor, groupId);
      if (group.status === 'delivered')
        throw conflict('group_finished', 'Обучение группы завершено, протокол изменить нельзя.');
      if (changes.commission_id)
        await this.commissions.require(changes.commission_id, await this.issuers.trainerCompanyOf(group));
      if (changes.branch_id) await this.requireBranch(group, changes.branch_id);
      const draft = await this.draftOf(group);
      const formerBranchId = draft.branch_id;
      await this.audit.update(actor, draft, changes);
      if (draft.branch_id !== formerBranchId) await this.carryFlowNumber(actor, group, formerBranchId, draft.branch_id);
      return this.view(draft.id);
    });
  }

  findDraft({ id }: EduGroup): Promise<Protocol | null> {
    return this.db.repo(Protocol).findOneBy({ edu_group_id: id, numbered_on: IsNull() });
  }

  findFlowDraft(flow_id: number, branch_id: number | null): Promise<Protocol | null> {
    return this.db.repo(Protocol).findOneBy({ flow_id, branch_id: branch_id ?? IsNull() });
  }

  /** Those of the group's draft, or else of the last protocol that it was in. */
  async settingsOf(group: EduGroup): Promise<ProtocolSettings> {
    const last = await this.db
      .query(Protocol, 'protocol')
      .andWhere(OF_GROUPS, { groupIds: [group.id] })
      .orderBy('protocol.numbered_on', 'DESC')
      .addOrderBy('protocol.id', 'DESC')
      .limit(1)
      .getOne();
    const { branch_id = null, to_mintrud = true } = last ?? {};
    const trainer_company_id = await this.issuers.trainerCompanyOf(group);
    const commission_id =
      last?.commission_id ?? (await this.commissions.defaultFor(group.course_id, trainer_company_id));
    return { commission_id, branch_id, to_mintrud, trainer_company_id };
  }

  private async draftOf(group: EduGroup): Promise<Protocol> {
    const draft = await this.findDraft(group);
    if (draft) return draft;
    const settings = await this.settingsOf(group);
    return this.db.insert(Protocol, {
      ...settings,
      edu_group_id: group.id,
      issuer: issuerOf(settings.trainer_company_id),
    });
  }

  /** A number typed for the flow follows the last of its groups out of a branch, or no protocol would ever take it. */
  private async carryFlowNumber(actor: Actor, { flow_id }: EduGroup, from: number | null, to: number | null) {
    const draft = await this.findFlowDraft(flow_id, from);
    if (!draft) return;
    for (const group of await this.db.repo(EduGroup).findBy({ flow_id, status: Not('delivered') }))
      if ((await this.settingsOf(group)).branch_id === from) return;
    if (await this.findFlowDraft(flow_id, to))
      throw conflict(
        'two_flow_numbers',
        'У потока задан номер протокола и в прежнем филиале, и в новом. Сначала удалите один из них.',
      );
    await this.audit.update(actor, draft, { branch_id: to });
  }

  private async requireBranch(group: EduGroup, branchId: number): Promise<void> {
    if (await this.issuers.trainerCompanyOf(group))
      throw conflict('in_house_branch', 'Протокол внутреннего обучения выдаёт сама компания, а не филиал центра.');
    await this.branches.get(branchId);
  }

  private withNames() {
    return this.db
      .query(Protocol, 'protocol')
      .leftJoinAndSelect('protocol.commission', 'commission')
      .leftJoinAndSelect('protocol.branch', 'branch');
  }
}
