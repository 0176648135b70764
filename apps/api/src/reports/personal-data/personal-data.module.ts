import { IssuedDocumentsModule } from '#documents';
import { AccountsModule } from '#people';
import { Module } from '@nestjs/common';
import { Erasure } from './erasure';
import { ErasureActs } from './erasure-acts';
import { ErasureChecks } from './erasure-checks';
import { ErasurePlanner } from './erasure-plan';
import { Mentions } from './mentions';
import { PeopleFinder } from './people-finder';
import { PersonalDataExport } from './personal-data-export';
import { PersonalDataController } from './personal-data.controller';

@Module({
  imports: [AccountsModule, IssuedDocumentsModule],
  controllers: [PersonalDataController],
  providers: [Erasure, ErasureActs, ErasureChecks, ErasurePlanner, Mentions, PeopleFinder, PersonalDataExport],
})
export class PersonalDataModule {}
