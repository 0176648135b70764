import { Bid } from '#orders';
import { Company, Scope } from '#people';
import { Audit, Database, Events, invalid, mapPage, paginate, search, type Actor } from '#platform';
import { hasRole, STAFF } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { Parcel } from './parcel.entity';
import type { NewParcel, ParcelsQuery } from './parcel.schemas';
import { ParcelSent } from './parcel.events';

const toView = (actor: Actor, parcel: Parcel) => ({
  ...parcel,
  company_name: parcel.company.name,
  fault: hasRole(actor, STAFF) ? parcel.fault : null,
});

@Injectable()
export class ParcelsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly events: Events,
  ) {}

  async list(actor: Actor, { company_id, bid_id, state, ...filters }: ParcelsQuery) {
    const query = this.scope.query(actor, Parcel, 'parcel').innerJoinAndSelect('parcel.company', 'company');
    if (company_id) query.andWhere({ company_id: (await this.scope.get(actor, Company, company_id)).id });
    if (bid_id) query.andWhere({ bid_ids: ArrayContains([bid_id]) });
    if (state) query.andWhere({ state });
    search(query, ['parcel.number', 'parcel.comment', 'company.name'], filters.search);
    return mapPage(await paginate(query.orderBy('parcel.id', 'DESC'), filters), (parcel) => toView(actor, parcel));
  }

  async get(actor: Actor, id: number) {
    return toView(actor, await this.scope.get(actor, Parcel, id, { company: true }));
  }

  async add(actor: Actor, { bid_id, bid_ids = [], ...input }: NewParcel) {
    await this.scope.get(actor, Company, input.company_id);
    const ids = [...new Set(bid_id ? [bid_id, ...bid_ids] : bid_ids)];
    for (const id of ids) {
      const { company_id, status } = await this.scope.get(actor, Bid, id);
      if (company_id !== input.company_id)
        throw invalid('bid_ids', 'foreign_bid', `Заявка № ${id} оформлена на другую компанию.`);
      if (status === 'draft' || status === 'cancelled')
        throw invalid('bid_ids', 'bid_not_placed', `Заявка № ${id} не оформлена или отменена.`);
    }
    return this.db.transaction(async () => {
      const parcel = await this.audit.insert(actor, Parcel, { ...input, bid_ids: ids });
      await this.events.emit(new ParcelSent(parcel));
      return this.get(actor, parcel.id);
    });
  }

  remove(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => this.audit.remove(actor, await this.scope.lock(actor, Parcel, id)));
  }
}
