import { Commission, CommissionMember } from './commissions/commission.entity';
import { CommissionsModule } from './commissions/commissions.module';
import { IssuedDocument } from './issued/issued-document.entity';
import { IssuedDocumentsModule } from './issued/issued-documents.module';
import { MintrudModule } from './mintrud/mintrud.module';
import { Protocol } from './protocols/protocol.entity';
import { ProtocolsModule } from './protocols/protocols.module';

export const DOCUMENTS = {
  modules: [CommissionsModule, ProtocolsModule, IssuedDocumentsModule, MintrudModule],
  entities: [Commission, CommissionMember, Protocol, IssuedDocument],
};

export { IssuedDocument, ProtocolsModule };
export * from './commissions/commissions.service';
export * from './issued/issuing.service';
export * from './protocols/protocol.schemas';
export * from './protocols/protocols.service';
