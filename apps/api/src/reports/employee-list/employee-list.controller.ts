import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EmployeeList, EmployeeRow, EmployeesQuery } from './employee-list';

@ApiTags('people')
@Controller('companies')
export class EmployeeListController {
  constructor(private readonly list: EmployeeList) {}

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
