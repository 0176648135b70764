import type { EduGroup } from '#learning';
import { Audit, Branch, conflict, Database, found, invalid, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { issuerOf } from '../paper-settings/number-series';
import { FlowGroups } from './flow-groups';
import { Protocol } from './protocol.entity';
import type { FlowNumber, FlowProtocolChanges, ProtocolChanges } from './protocol.schemas';
import { ProtocolsService } from './protocols.service';

const noSuchOffice = () => invalid('geo', 'branch_not_in_flow', 'Укажите филиал, в котором есть группы этого потока.');

/** A flow's settings are kept on its groups' drafts. Its own draft, one for each branch, holds only a typed number. */
@Injectable()
export class FlowProtocols {
  constructor(
    private readonly db: Database,
    private readonly flows: FlowGroups,
    private readonly protocols: ProtocolsService,
    private readonly audit: Audit,
  ) {}

  prepare(actor: Actor, flowId: number, { protocol_number, geo, ...settings }: FlowProtocolChanges) {
    return this.db.transaction(async () => {
      const groups = await this.atOffice(await this.lockOpenGroups(actor, flowId), geo);
      for (const { id } of groups) await this.protocols.prepare(actor, id, settings);
      if (protocol_number !== undefined) await this.typeNumber(actor, groups, protocol_number);
      return this.all(flowId);
    });
  }

  setNumber(actor: Actor, flowId: number, { protocol_code, geo }: FlowNumber) {
    return this.db.transaction(async () => {
      await this.typeNumber(actor, await this.atOffice(await this.lockOpenGroups(actor, flowId), geo), protocol_code);
      return this.all(flowId);
    });
  }

  /** Once a protocol has its number, only whether it goes to the registry may change. */
  change(actor: Actor, id: number, changes: ProtocolChanges) {
    return this.db.transaction(async () => {
      const { edu_group_id, flow_id, numbered_on } = await this.protocols.view(id);
      if (!numbered_on && edu_group_id) return this.protocols.prepare(actor, edu_group_id, changes);
      const groups = flow_id ? await this.lockOpenGroups(actor, flow_id) : [];
      const protocol = found(await this.db.repo(Protocol).findOneBy({ id }), 'Протокол не найден.');
      const { protocol_number, ...settings } = changes;
      if (protocol.numbered_on) requireUnchanged(protocol, changes);
      for (const group of await this.inBranch(groups, protocol.branch_id))
        await this.protocols.prepare(actor, group.id, settings);
      await this.audit.update(actor, protocol, { ...settings, protocol_number });
      return this.protocols.view(id);
    });
  }

  private async all(flowId: number) {
    const groupIds = (await this.flows.read(flowId)).map(({ id }) => id);
    return { protocols: await this.protocols.ofGroups(groupIds, flowId) };
  }

  private async lockOpenGroups(actor: Actor, flowId: number): Promise<EduGroup[]> {
    const groups = (await this.flows.lock(actor, flowId)).filter(({ status }) => status !== 'delivered');
    if (groups.length === 0) throw conflict('flow_finished', 'Обучение потока завершено, протокол изменить нельзя.');
    return groups;
  }

  private async atOffice(groups: EduGroup[], geo: string | null | undefined): Promise<EduGroup[]> {
    if (geo === undefined) return groups;
    const branch = geo === null ? null : found(await this.db.repo(Branch).findOneBy({ geo }), 'Филиал не найден.');
    const chosen = await this.inBranch(groups, branch?.id ?? null);
    if (chosen.length === 0) throw noSuchOffice();
    return chosen;
  }

  private async inBranch(groups: EduGroup[], branchId: number | null): Promise<EduGroup[]> {
    const chosen: EduGroup[] = [];
    for (const group of groups) if ((await this.protocols.settingsOf(group)).branch_id === branchId) chosen.push(group);
    return chosen;
  }

  /** The number is for the only branch that the groups are in, or else for the head office. */
  private async typeNumber(actor: Actor, groups: EduGroup[], protocol_number: string | null) {
    const offices = new Map<number | null, EduGroup>();
    for (const group of groups) offices.set((await this.protocols.settingsOf(group)).branch_id, group);
    const [only = null] = offices.size === 1 ? offices.keys() : [];
    const group = offices.get(only);
    if (!group) throw noSuchOffice();
    const settings = await this.protocols.settingsOf(group);
    const draft = await this.protocols.findFlowDraft(group.flow_id, settings.branch_id);
    if (draft)
      await (protocol_number ? this.audit.update(actor, draft, { protocol_number }) : this.audit.remove(actor, draft));
    else if (protocol_number) {
      const issuer = issuerOf(settings.trainer_company_id);
      await this.audit.insert(actor, Protocol, { ...settings, issuer, flow_id: group.flow_id, protocol_number });
    }
  }
}

function requireUnchanged(protocol: Protocol, changes: ProtocolChanges): void {
  const frozen = ['commission_id', 'branch_id', 'protocol_number'] as const;
  if (frozen.some((name) => changes[name] !== undefined && changes[name] !== protocol[name]))
    throw conflict(
      'protocol_numbered',
      'У протокола уже есть номер, поэтому комиссию, филиал и номер изменить нельзя.',
    );
}
