import { CurrentActor, Id, Operation, pageOf, XLSX, type Actor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  NewSurvey,
  SurveyAnswers,
  SurveyEdit,
  SurveyRow,
  SurveysQuery,
  SurveySummary,
  SurveyView,
} from './survey.schemas';
import { SurveysService } from './surveys.service';

@ApiTags('surveys')
@Controller('survey')
export class SurveysController {
  constructor(private readonly surveys: SurveysService) {}

  @Get()
  @Operation({
    summary: 'Surveys offered to the caller; only the admin sees closed ones',
    access: ROLES,
    returns: pageOf(SurveyRow),
  })
  listSurveys(@CurrentActor() actor: Actor, @Query({ schema: SurveysQuery }) filters: SurveysQuery) {
    return this.surveys.list(actor, filters);
  }

  @Post()
  @Operation({
    summary: 'Add a survey; also answers at /api/v/survey',
    access: ADMIN,
    returns: SurveyView,
    status: 201,
  })
  createSurvey(@CurrentActor() actor: Actor, @Body({ schema: NewSurvey }) input: NewSurvey) {
    return this.surveys.create(actor, input);
  }

  @Get(':id')
  @Operation({ summary: "A survey with the caller's own answers", access: ROLES, returns: SurveyView })
  getSurvey(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.surveys.read(actor, id);
  }

  @Put(':id')
  @Operation({ summary: 'Close or reopen a survey', access: ADMIN })
  updateSurvey(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: SurveyEdit }) changes: SurveyEdit) {
    return this.surveys.update(actor, id, changes);
  }

  @Delete(':id')
  @Operation({ summary: 'Remove a survey with its answers', access: ADMIN })
  deleteSurvey(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.surveys.remove(actor, id);
  }

  @Post(':id/answer')
  @Operation({ summary: "Answer a survey, replacing the caller's earlier answers", access: ROLES })
  answerSurvey(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: SurveyAnswers }) input: SurveyAnswers) {
    return this.surveys.reply(actor, id, input);
  }

  @Get(':id/answers')
  @Operation({ summary: 'A summary of the answers, without names', access: ADMIN, returns: SurveySummary })
  getSurveySummary(@Id() id: number) {
    return this.surveys.summary(id);
  }

  @Get(':id/answers/export')
  @Operation({ summary: 'Every reply, without names', access: ADMIN, returns: XLSX })
  exportSurveyAnswers(@Id() id: number) {
    return this.surveys.spreadsheet(id);
  }
}
