import { StaffListsModule } from '#people';
import { Module } from '@nestjs/common';
import { Offers } from '../requirements/offers';
import { SubjectTitles } from '../requirements/subject-titles';
import { StaleQueue } from '../standings/stale-queue';
import { StandingRefresher } from '../standings/standing-refresher';
import { StandingWriter } from '../standings/standing-writer';
import { StoredStandings } from '../standings/stored-standings';
import { AdmissionController } from './admission.controller';
import { Assessor } from './assessor';
import { Dossiers } from './dossiers';
import { EvidenceReader } from './evidence-reader';
import { AdmissionMatrix } from './matrix';
import { MatrixExport } from './matrix-export';

@Module({
  imports: [StaffListsModule],
  controllers: [AdmissionController],
  providers: [
    EvidenceReader,
    Dossiers,
    Assessor,
    Offers,
    StaleQueue,
    StandingWriter,
    StandingRefresher,
    StoredStandings,
    SubjectTitles,
    AdmissionMatrix,
    MatrixExport,
  ],
  exports: [Assessor, Offers, StandingRefresher, SubjectTitles, AdmissionMatrix, MatrixExport],
})
export class AdmissionModule {}
