import { CurrentActor, Id, Operation, pageOf, PageQuery, type Actor } from '#platform';
import { ADMIN } from '@dopusk/roles';
import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { OffersService } from './offers.service';
import {
  Offer,
  OfferDetails,
  OfferSection,
  OffersQuery,
  PageScripts,
  PageScriptsQuery,
  PrivacyPolicy,
  SiteChanges,
  SiteView,
} from './site.schemas';
import { SiteService } from './site.service';

@ApiTags('site')
@Controller('site')
export class SiteController {
  constructor(
    private readonly site: SiteService,
    private readonly offers: OffersService,
  ) {}

  @Get('courses')
  @Operation({ summary: 'The catalogue of the home page', access: 'public', returns: pageOf(Offer) })
  listOffers(@CurrentActor() actor: Actor | undefined, @Query({ schema: OffersQuery }) filters: OffersQuery) {
    return this.offers.page(actor, filters);
  }

  @Get('courses/:id')
  @Operation({ summary: 'A course on sale, with its topics', access: 'public', returns: OfferDetails })
  getOffer(@CurrentActor() actor: Actor | undefined, @Id() id: number) {
    return this.offers.describe(actor, id);
  }

  @Get('sections')
  @Operation({ summary: 'The sections that have a course on sale', access: 'public', returns: pageOf(OfferSection) })
  listOfferSections(@Query({ schema: PageQuery }) paging: PageQuery) {
    return this.offers.sections(paging);
  }

  @Get('privacy')
  @Operation({ summary: 'The privacy policy', access: 'public', returns: PrivacyPolicy })
  getPrivacyPolicy() {
    return this.site.privacyPolicy();
  }

  @Get('scripts')
  @Operation({ summary: 'The third-party scripts that this page loads', access: 'public', returns: PageScripts })
  getPageScripts(
    @CurrentActor() actor: Actor | undefined,
    @Query({ schema: PageScriptsQuery }) query: { path: string },
  ) {
    return this.site.scriptsFor(query.path, actor);
  }

  @Get('settings')
  @Operation({ summary: "The public site's settings", access: ADMIN, returns: SiteView })
  getSiteSettings() {
    return this.site.settings();
  }

  @Put('settings')
  @Operation({ summary: 'Change the given settings of the public site', access: ADMIN, returns: SiteView })
  updateSiteSettings(@CurrentActor() actor: Actor, @Body({ schema: SiteChanges }) changes: SiteChanges) {
    return this.site.update(actor, changes);
  }
}
