import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { ADMIN, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SampleTemplate, SampleTemplateView } from './sample-company.schemas';
import { SampleCompanyService } from './sample-company.service';

@ApiTags('people')
@Controller()
export class SampleCompanyController {
  constructor(private readonly sample: SampleCompanyService) {}

  @Get('demo-company-template')
  @Operation({ summary: "What a new client's sample company holds", access: ADMIN, returns: SampleTemplateView })
  getSampleTemplate() {
    return this.sample.template();
  }

  @Put('demo-company-template')
  @Operation({ summary: "Replace the sample company's template", access: ADMIN, returns: SampleTemplateView })
  saveSampleTemplate(@CurrentActor() actor: Actor, @Body({ schema: SampleTemplate }) template: SampleTemplate) {
    return this.sample.saveTemplate(actor, template);
  }

  @Get('demo-company')
  @Operation({
    summary: 'The sample company; `is_shown` says whether to offer it to the caller',
    access: ['client'],
    returns: SampleTemplateView,
  })
  getSampleCompany(@CurrentActor() actor: Actor) {
    return this.sample.forClient(actor);
  }

  @Post('companies/:id/hide_demo_company')
  @Operation({ summary: "Stop offering the sample company to this company's owners", access: STAFF_AND_CLIENT })
  hideSampleCompany(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.sample.hide(actor, id);
  }
}
