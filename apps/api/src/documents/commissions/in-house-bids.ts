import { BasketLine, BidDeliveryChanged, BidRegistered, type Bid } from '#orders';
import { Database, invalid, On } from '#platform';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';

function requireNoPost({ delivery }: Bid): void {
  if (delivery === 'post')
    throw invalid('delivery', 'nothing_to_post', 'Документы внутреннего обучения компания печатает сама.');
}

/** Refuses, from checkout on, what a company could study but could never finish by itself. */
@Injectable()
export class InHouseBids {
  constructor(private readonly db: Database) {}

  @On(BidRegistered)
  async requireFeasible({ bid }: BidRegistered): Promise<void> {
    if (!bid.free_education) return;
    const licensed = await this.db.repo(BasketLine).findOne({
      where: { bid_id: bid.id, course: { document_kind: Not('labor_safety') } },
      relations: { course: true },
    });
    if (licensed) {
      throw invalid(
        'free_education',
        'licence_needed',
        `Курс «${licensed.course.name}» даёт документ о квалификации, а его выдаёт только учебный центр. Закажите этот курс отдельной заявкой.`,
      );
    }
    requireNoPost(bid);
  }

  @On(BidDeliveryChanged)
  keepFeasible({ bid }: BidDeliveryChanged): Promise<void> {
    if (bid.free_education && bid.status !== 'draft') requireNoPost(bid);
    return Promise.resolve();
  }
}
