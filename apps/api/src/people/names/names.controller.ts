import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CaseCorrections, NameAnalysis, NameQuestion } from './names.schemas';
import { NamesService } from './names.service';

@ApiTags('people')
@Controller('learners')
export class NamesController {
  constructor(private readonly names: NamesService) {}

  @Post('morph_analyzer')
  @Operation({
    summary: 'Split a full name, guess the sex and give the six cases',
    access: STAFF_AND_CLIENT,
    returns: NameAnalysis,
  })
  analyzeName(@CurrentActor() actor: Actor, @Body({ schema: NameQuestion }) question: NameQuestion) {
    return this.names.analyze(actor, question);
  }

  @Get(':id/name_cases')
  @Operation({ summary: "An employee's name in the six cases", access: STAFF_AND_CLIENT, returns: NameAnalysis })
  getNameCases(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.names.ofLearner(actor, id);
  }

  @Put(':id/name_cases')
  @Operation({
    summary: 'Correct forms by hand; they are kept until the name changes',
    access: STAFF_AND_CLIENT,
    returns: NameAnalysis,
  })
  correctNameCases(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: CaseCorrections }) corrections: CaseCorrections,
  ) {
    return this.names.correct(actor, id, corrections);
  }
}
