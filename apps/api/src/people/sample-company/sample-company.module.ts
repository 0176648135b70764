import { Module } from '@nestjs/common';
import { SampleCompanyController } from './sample-company.controller';
import { SampleCompanyService } from './sample-company.service';

@Module({ controllers: [SampleCompanyController], providers: [SampleCompanyService] })
export class SampleCompanyModule {}
