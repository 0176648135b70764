import { EduGroup, GroupLifecycle } from '#learning';
import { Audit, Clock, Database, Events, ROW_LOCK, SettingsService } from '#platform';
import { dateInZone, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, MoreThan, Not } from 'typeorm';
import { IssuedDocument } from '../issued/issued-document.entity';
import { ProtocolResult } from '../protocols/protocol-result.entity';
import { parcelState, type PostOperation } from './parcel-state';
import { Parcel } from './parcel.entity';
import { ParcelDelivered } from './parcel.events';

/** What a parcel's history means for the groups whose papers it carries. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly db: Database,
    private readonly lifecycle: GroupLifecycle,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
    private readonly audit: Audit,
    private readonly events: Events,
  ) {}

  record(id: number, answered: PostOperation[]): Promise<void> {
    return this.db.transaction(async () => {
      const parcel = await this.db.repo(Parcel).findOne({ where: { id }, lock: { mode: ROW_LOCK } });
      if (!parcel) return;
      // The service forgets old parcels, and then answers as it does about new ones.
      const history = answered.length > 0 ? answered : parcel.history;
      const [before, state] = [parcel.state, parcelState(history)];
      await this.db.update(parcel, { history, state, checked_at: this.clock.now(), fault: null });
      if (state !== 'delivered' || before === state) return;
      await this.handOver(parcel);
      await this.events.emit(new ParcelDelivered(parcel));
    });
  }

  private async handOver(parcel: Parcel): Promise<void> {
    const sealedOn = await this.sealedOn(parcel);
    const groups = await this.db.repo(EduGroup).find({
      where: { bid_id: Any(parcel.bid_ids), status: 'scans' },
      order: { id: 'ASC' },
      lock: { mode: ROW_LOCK },
    });
    for (const group of groups) {
      if (!(await this.hadAllPapers(group, sealedOn))) continue;
      await this.audit.record(null, 'delivered', group, { parcel_id: parcel.id });
      await this.db.update(group, { handed_over: true });
      await this.lifecycle.refreshStatus(group);
    }
  }

  /** A number may be typed in before the envelope is posted, or after. */
  private async sealedOn({ created_at, history }: Parcel): Promise<IsoDate> {
    const acceptedAt = history.find(({ type }) => type === 1)?.at ?? created_at;
    const latest = Math.max(created_at.getTime(), new Date(acceptedAt).getTime());
    return dateInZone(new Date(latest), await this.settings.timeZone());
  }

  /** Papers issued after the envelope was sealed, or still owed, are not in it. */
  private async hadAllPapers(group: EduGroup, sealedOn: IsoDate): Promise<boolean> {
    const edu_group_id = group.id;
    const results = this.db.repo(ProtocolResult);
    const issued_on = MoreThan(sealedOn);
    return (
      !(await this.lifecycle.awaitsPapers(group)) &&
      (await results.existsBy({ edu_group_id })) &&
      !(await results.existsBy({ edu_group_id, protocol: { issued_on } })) &&
      !(await this.db
        .repo(IssuedDocument)
        .existsBy({ edu_group_id, issued_on, annulled_at: IsNull(), learner_id: Not(IsNull()) }))
    );
  }
}
