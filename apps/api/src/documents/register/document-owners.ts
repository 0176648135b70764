import { CompanyDeleting } from '#people';
import { conflict, Database, On } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { IssuedDocument } from '../issued/issued-document.entity';

@Injectable()
export class DocumentOwners {
  constructor(private readonly db: Database) {}

  /** A deleted company would take its documents out of the register. Imported ones have no bid to keep it. */
  @On(CompanyDeleting)
  async keepCompany({ company }: CompanyDeleting): Promise<void> {
    const document = await this.db.repo(IssuedDocument).findOneBy({ company_id: company.id, annulled_at: IsNull() });
    if (document)
      throw conflict(
        'company_has_documents',
        `Нельзя удалить ${company.name}: в реестре есть её документы, например № ${document.number}.`,
      );
  }
}
