import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { STAFF_AND_CLIENT as access } from '@dopusk/roles';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CompanyChoicesService } from './company-choices.service';
import { ChoicesInput, ChoicesView, COMPANY_KINDS } from './email-choice.schemas';

@ApiTags('channels')
@Controller('email_notifications')
export class CompanyChoicesController {
  constructor(private readonly choices: CompanyChoicesService) {}

  @Get('allowed/:id')
  @Operation({ summary: "The letters that a company's people get", access, returns: ChoicesView })
  getEmailChoices(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.choices.get(actor, id);
  }

  @Post('update/:id')
  @Operation({ summary: "Choose a company's letters", access, returns: ChoicesView })
  updateEmailChoices(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ChoicesInput }) input: ChoicesInput,
  ) {
    return this.choices.set(actor, id, input.notifications_list);
  }

  @Post('init_defaults/:id')
  @Operation({ summary: 'Give a company the default, which is every kind of letter', access, returns: ChoicesView })
  resetEmailChoices(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.choices.set(actor, id, COMPANY_KINDS);
  }
}
