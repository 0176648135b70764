import { CurrentActor, Id, Operation, pageOf, PageQuery, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { EmploymentService } from './employment.service';
import { Dismissal, HistoryEntryView, Rehire, SurnameChange, Transfer } from './learner.schemas';

@ApiTags('people')
@Controller('learners')
export class EmploymentController {
  constructor(private readonly employment: EmploymentService) {}

  @Get(':id/history')
  @Operation({
    summary: "An employee's dated history, latest first",
    access: STAFF_AND_CLIENT,
    returns: pageOf(HistoryEntryView),
  })
  listLearnerHistory(@CurrentActor() actor: Actor, @Id() id: number, @Query({ schema: PageQuery }) paging: PageQuery) {
    return this.employment.history(actor, id, paging);
  }

  @Post('transfer')
  @Operation({
    summary: 'Move employees to another position, department or company of the holding; all or none',
    access: STAFF_AND_CLIENT,
    returns: z.object({ ids: z.array(z.int()).describe('The cards after the transfer') }),
  })
  async transferLearners(@CurrentActor() actor: Actor, @Body({ schema: Transfer }) transfer: Transfer) {
    return { ids: await this.employment.transfer(actor, transfer) };
  }

  @Post('dismiss')
  @Operation({ summary: 'Dismiss employees, all or none; their cards and documents stay', access: STAFF_AND_CLIENT })
  dismissLearners(@CurrentActor() actor: Actor, @Body({ schema: Dismissal }) dismissal: Dismissal) {
    return this.employment.dismiss(actor, dismissal);
  }

  @Post(':id/rehire')
  @Operation({ summary: 'Take a dismissed employee back, with the same card and login', access: STAFF_AND_CLIENT })
  rehireLearner(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: Rehire }) rehire: Rehire) {
    return this.employment.rehire(actor, id, rehire);
  }

  @Post(':id/change_surname')
  @Operation({ summary: 'Record a change of surname; issued documents keep the old one', access: STAFF_AND_CLIENT })
  changeLearnerSurname(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: SurnameChange }) change: SurnameChange,
  ) {
    return this.employment.changeSurname(actor, id, change);
  }
}
