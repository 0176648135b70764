import { Diploma } from './diplomas/diploma.entity';
import { DiplomasModule } from './diplomas/diplomas.module';
import { MovingInModule } from './moving-in/moving-in.module';
import { Parcel, PostRequest } from './post/parcel.entity';
import { PostModule } from './post/post.module';
import { Scan } from './scans/scan.entity';
import { ScansModule } from './scans/scans.module';
import { Commission, CommissionCourse, CommissionMember } from './commissions/commission.entity';
import { CommissionsModule } from './commissions/commissions.module';
import { CorrectionsModule } from './corrections/corrections.module';
import { CoursePapersModule } from './course-papers/course-papers.module';
import { FlowOrdersModule } from './flow-orders/flow-orders.module';
import { IssuingModule } from './issuing/issuing.module';
import { PrintingModule } from './printing/printing.module';
import { RegisterModule } from './register/register.module';
import { IssuedDocument } from './issued/issued-document.entity';
import { IssuedDocumentsModule } from './issued/issued-documents.module';
import { FrdoDiploma, FrdoEntry, FrdoProgramme, FrdoWorkbook } from './frdo/frdo.entities';
import { FrdoModule } from './frdo/frdo.module';
import { MintrudExtract } from './mintrud/extracts/mintrud-extract.entity';
import { MintrudRecord } from './mintrud/mintrud-record.entity';
import { RegistrySettings } from './registries/registry-settings.entity';
import { RegistryTask } from './registries/registry-task.entity';
import { MintrudModule } from './mintrud/mintrud.module';
import { CoursePaper, PaperDetails } from './course-papers/course-paper.entity';
import { PaperSettings } from './paper-settings/paper-settings.entity';
import { ProtocolResult } from './protocols/protocol-result.entity';
import { Protocol } from './protocols/protocol.entity';
import { ProtocolsModule } from './protocols/protocols.module';

export const DOCUMENTS = {
  modules: [
    CommissionsModule,
    ScansModule,
    DiplomasModule,
    PostModule,
    MovingInModule,
    ProtocolsModule,
    IssuedDocumentsModule,
    IssuingModule,
    CorrectionsModule,
    CoursePapersModule,
    FlowOrdersModule,
    PrintingModule,
    MintrudModule,
    FrdoModule,
    // After the registries, whose reasons to keep a company say more than its own.
    RegisterModule,
  ],
  entities: [
    Commission,
    CommissionMember,
    CommissionCourse,
    Scan,
    Diploma,
    Parcel,
    PostRequest,
    Protocol,
    ProtocolResult,
    IssuedDocument,
    RegistrySettings,
    RegistryTask,
    MintrudRecord,
    MintrudExtract,
    FrdoWorkbook,
    FrdoEntry,
    FrdoProgramme,
    FrdoDiploma,
    PaperSettings,
    CoursePaper,
    PaperDetails,
  ],
};

export { Commission, FrdoModule, IssuedDocument, IssuedDocumentsModule, ProtocolsModule };
export { FrdoDocuments } from './frdo/frdo-documents.service';
export { RegistriesModule } from './registries/registries.module';
export { RegistrySettingsService } from './registries/registry-settings.service';
export * from './corrections/corrections.service';
export * from './corrections/duplicates.service';
export * from './course-papers/course-papers.service';
export * from './flow-orders/flow-orders.service';
export * from './issued/issued-documents.service';
export * from './register/blanks.service';
export * from './commissions/commissions.service';
export * from './commissions/company-commissions.service';
export * from './moving-in/register-import';
export { REGISTER_TABLE } from './moving-in/register-table';
export * from './post/deliveries';
export * from './post/parcel-tracking';
export * from './post/parcels.service';
export * from './scans/scan-file';
export * from './scans/scans.service';
export * from './issued/people-papers';
export { ScansModule };
export * from './issued/document-kinds';
export { MintrudEntries } from './mintrud/mintrud-entries';
export { MintrudLedger } from './mintrud/mintrud-ledger';
export * from './issuing/issuing.service';
export * from './protocols/protocol.schemas';
export * from './protocols/protocols.service';
export { DocumentsIssued } from './issued/document.events';
export * from './post/parcel.events';
