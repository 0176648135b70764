import { CurrentActor, Id, Operation, pageOf, PDF, ZIP, type Actor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Erasure } from './erasure';
import { ErasureActs } from './erasure-acts';
import { PersonalDataExport } from './personal-data-export';
import { ActsQuery, ErasureActView, ErasureRequest, PersonalData } from './personal-data.schemas';

@ApiTags('privacy')
@Controller('personal-data')
export class PersonalDataController {
  constructor(
    private readonly exports: PersonalDataExport,
    private readonly erasure: Erasure,
    private readonly acts: ErasureActs,
  ) {}

  @Get('mine')
  @Operation({ summary: 'All that is held about the signed-in user', access: ROLES, returns: ZIP })
  exportMyData(@CurrentActor() actor: Actor) {
    return this.exports.own(actor);
  }

  @Get('users/:id')
  @Operation({ summary: 'What erasing a person would take and keep', access: ADMIN, returns: PersonalData })
  getPersonalData(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.erasure.preview(actor, id);
  }

  @Get('users/:id/export')
  @Operation({ summary: 'All that is held about a person', access: ADMIN, returns: ZIP })
  exportPersonalData(@Id() id: number) {
    return this.exports.of(id);
  }

  @Post('users/:id/erasure')
  @Operation({ summary: "Erase a person's data for good", access: ADMIN, returns: ErasureActView, status: 201 })
  erasePersonalData(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ErasureRequest }) request: ErasureRequest,
  ) {
    return this.erasure.erase(actor, id, request);
  }

  @Get('acts')
  @Operation({ summary: 'The acts of erasure, newest first', access: ADMIN, returns: pageOf(ErasureActView) })
  listErasureActs(@Query({ schema: ActsQuery }) query: ActsQuery) {
    return this.acts.list(query);
  }

  @Get('acts/:id/file')
  @Operation({ summary: 'An act of erasure with its extract from the log', access: ADMIN, returns: PDF })
  downloadErasureAct(@Id() id: number) {
    return this.acts.file(id);
  }
}
