import { Module } from '@nestjs/common';
import { EmployeeList } from './employee-list';
import { EmployeeListController } from './employee-list.controller';

@Module({ controllers: [EmployeeListController], providers: [EmployeeList] })
export class EmployeeListModule {}
