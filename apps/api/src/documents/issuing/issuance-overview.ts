import type { EduGroup } from '#learning';
import { Branch, Database, SettingsService, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { Commission } from '../commissions/commission.entity';
import { FlowGroups } from '../protocols/flow-groups';
import { ProtocolsService, type ProtocolSettings } from '../protocols/protocols.service';
import { Candidates, shortfallOf, type Candidate } from './candidates';
import type { Issuance } from './issuing.schemas';

/** What an issue would do now, without doing any of it. */
@Injectable()
export class IssuanceOverview {
  constructor(
    private readonly db: Database,
    private readonly flows: FlowGroups,
    private readonly candidates: Candidates,
    private readonly protocols: ProtocolsService,
    private readonly settings: SettingsService,
  ) {}

  async ofFlow(actor: Actor, flowId: number) {
    return this.ofGroups(actor, await this.flows.read(flowId));
  }

  async ofGroups(actor: Actor, groups: EduGroup[]): Promise<z.input<typeof Issuance>> {
    const today = await this.settings.today();
    const open: (Candidate & { isFinal: boolean; isRetrying: boolean })[] = [];
    const offices = new Map<string, { group: EduGroup; settings: ProtocolSettings; groups_count: number }>();
    let recorded_count = 0;
    for (const group of groups) {
      const enrollments = await this.candidates.enrollmentsOf(actor, group);
      const unrecorded = enrollments.filter(({ recorded }) => !recorded);
      recorded_count += enrollments.length - unrecorded.length;
      if (unrecorded.length === 0) continue;
      const isOver = group.end_date !== null && group.end_date < today;
      for (const candidate of await this.candidates.assess(group, unrecorded, today)) {
        const { status, attempts_used, theory_passed_on } = candidate.enrollment;
        const hasFailedOnce = status === 'studying' && attempts_used > 0 && !theory_passed_on;
        const isFinal = status !== 'studying' || (hasFailedOnce && isOver);
        open.push({ ...candidate, isFinal, isRetrying: hasFailedOnce && !isOver });
      }
      const settings = await this.protocols.settingsOf(group);
      const key = JSON.stringify(settings);
      offices.set(key, { group, settings, groups_count: (offices.get(key)?.groups_count ?? 0) + 1 });
    }
    const count = (test: (candidate: (typeof open)[number]) => boolean) => open.filter(test).length;
    const protocols = await this.protocols.ofGroups(groups.map(({ id }) => id));
    return {
      ready_count: count(({ isFinal, lacks }) => isFinal && lacks.length === 0),
      held_count: count(({ isFinal, lacks }) => isFinal && lacks.length > 0),
      retrying_count: count(({ isRetrying }) => isRetrying),
      studying_count: count(({ isFinal, isRetrying }) => !isFinal && !isRetrying),
      recorded_count,
      shortfalls: open
        .filter(({ lacks, warnings }) => lacks.length + warnings.length > 0)
        .sort((first, second) => Math.sign(second.lacks.length) - Math.sign(first.lacks.length))
        .map(shortfallOf),
      reserved: protocols.filter(({ numbered_on, issued_on }) => numbered_on && !issued_on),
      offices: await Promise.all(
        [...offices.values()].map(async ({ group, settings, groups_count }) => ({
          ...(await this.namesOf(group, settings)),
          groups_count,
        })),
      ),
    };
  }

  private async namesOf({ flow_id }: EduGroup, { branch_id, commission_id, to_mintrud }: ProtocolSettings) {
    const branch = branch_id ? await this.db.repo(Branch).findOneBy({ id: branch_id }) : null;
    const commission = commission_id ? await this.db.repo(Commission).findOneBy({ id: commission_id }) : null;
    return {
      geo: branch?.geo ?? null,
      branch_name: branch?.name ?? null,
      commission_id,
      commission_name: commission?.name ?? null,
      to_mintrud,
      protocol_number: (await this.protocols.findFlowDraft(flow_id, branch_id))?.protocol_number ?? null,
    };
  }
}
