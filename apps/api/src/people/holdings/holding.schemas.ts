import { field, view } from '#platform';
import { z } from 'zod';
import { CompanyName } from '../companies/company.schemas';

const name = () => field.text('Название холдинга', 300);

export const ToHolding = z
  .object({ holding_id: field.optional(field.id('Холдинг')), name: field.optional(name()) })
  .meta({ id: 'ToHolding' });
export type ToHolding = z.output<typeof ToHolding>;

export const HoldingChanges = z.object({ name: name() }).meta({ id: 'HoldingChanges' });
export type HoldingChanges = z.output<typeof HoldingChanges>;

export const HoldingName = z.object({ id: z.int(), name: z.string() }).meta({ id: 'HoldingName' });

export const HoldingView = HoldingName.extend({
  manager_id: view.maybeInt.describe('Set when one manager runs all the members that the caller sees'),
  manager_name: view.maybeText,
  companies: z.array(CompanyName.extend({ manager_name: view.maybeText })),
}).meta({ id: 'Holding' });
