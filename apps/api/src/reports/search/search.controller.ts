import { CurrentActor, filter, Operation, type Actor } from '#platform';
import { STAFF } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Hit, StaffSearch } from './staff-search';

const SearchQuery = z.object({ search: filter.text().describe('A name, ИНН, СНИЛС or number') });
type SearchQuery = z.output<typeof SearchQuery>;

@ApiTags('search')
@Controller('search')
export class SearchController {
  constructor(private readonly staffSearch: StaffSearch) {}

  @Get()
  @Operation({
    summary: 'Find companies, people, bids, invoices and documents, up to 6 of each',
    access: STAFF,
    returns: z.object({ items: z.array(Hit) }),
  })
  async searchEverywhere(@CurrentActor() actor: Actor, @Query({ schema: SearchQuery }) { search = '' }: SearchQuery) {
    return { items: await this.staffSearch.find(actor, search) };
  }
}
