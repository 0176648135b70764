import { Audit, Database, paginate, type Actor, type PageQuery } from '#platform';
import { Injectable } from '@nestjs/common';
import { Section } from './section.entity';

@Injectable()
export class SectionsService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  list(paging: PageQuery) {
    return paginate(this.db.query(Section, 'section'), paging);
  }

  create(actor: Actor, name: string): Promise<Section> {
    return this.audit.insert(actor, Section, { name });
  }
}
