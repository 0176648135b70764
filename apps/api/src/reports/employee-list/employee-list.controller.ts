import { CurrentActor, Id, JobStarted, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EmployeeExport } from './employee-export';
import { EmployeeFilters, EmployeeList, EmployeeRow, EmployeesQuery } from './employee-list';

@ApiTags('people')
@Controller('companies')
export class EmployeeListController {
  constructor(
    private readonly list: EmployeeList,
    private readonly exporter: EmployeeExport,
  ) {}

  @Post(':id/learners/export')
  @Operation({
    summary: "Export the filtered employees; the job's result is {file_url}",
    access: STAFF_AND_CLIENT,
    returns: JobStarted,
    status: 202,
  })
  exportLearners(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: EmployeeFilters }) filters: EmployeeFilters,
  ) {
    return this.exporter.start(actor, id, filters);
  }

  @Get(':id/employees')
  @Operation({
    summary: "A company's employees with their training status",
    access: STAFF_AND_CLIENT,
    returns: pageOf(EmployeeRow),
  })
  listEmployees(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: EmployeesQuery }) filters: EmployeesQuery,
  ) {
    return this.list.page(actor, id, filters);
  }
}
