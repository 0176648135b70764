import { Module } from '@nestjs/common';
import { CompanyList } from './company-list';
import { CompanyListController } from './company-list.controller';

@Module({ controllers: [CompanyListController], providers: [CompanyList] })
export class CompanyListModule {}
