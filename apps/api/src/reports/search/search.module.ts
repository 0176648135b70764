import { Module } from '@nestjs/common';
import { SearchController } from './search.controller';
import { StaffSearch } from './staff-search';

@Module({ controllers: [SearchController], providers: [StaffSearch] })
export class SearchModule {}
