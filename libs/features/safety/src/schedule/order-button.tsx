import { useOrderRenewalsMutation, usePreviewRenewalsQuery } from '@dopusk/api-client/admission';
import { DialogButton, Loaded } from '@dopusk/ui';
import { Button, NativeSelect, Stack, type ButtonProps } from '@mantine/core';
import { useState } from 'react';
import { isOrderable, OrderOutcome, OrderSummary } from './order-summary';

/** With no field, all of the client's companies. */
export interface Target {
  companyId?: number;
  holdingId?: number;
  learnerId?: number;
}

export const HORIZONS = [30, 60, 90, 180, 365];
export const USUAL_HORIZON = 60;

const HORIZON_OPTIONS = [
  { value: '0', label: 'Только то, чего нет сегодня' },
  ...HORIZONS.map((days) => ({ value: String(days), label: `Всё нужное на ${days} дней вперёд` })),
];

function RenewalOrder({ target, days: firstDays }: { target: Target; days: number }) {
  const [days, setDays] = useState(firstDays);
  const [order, { data: placed, isLoading }] = useOrderRenewalsMutation();
  const preview = usePreviewRenewalsQuery(
    { ...target, days },
    { skip: placed !== undefined, refetchOnMountOrArgChange: true },
  );
  if (placed) return <OrderOutcome placed={placed} />;
  const body = { company_id: target.companyId, holding_id: target.holdingId, learner_id: target.learnerId, days };
  return (
    <Stack>
      <NativeSelect
        label="Что заказать"
        data={HORIZON_OPTIONS}
        value={String(days)}
        onChange={(event) => setDays(Number(event.currentTarget.value))}
      />
      <Loaded query={preview}>
        {(plan) => (
          <>
            <OrderSummary plan={plan} />
            {isOrderable(plan) && (
              <Button loading={isLoading} onClick={() => void order({ body })}>
                Заказать всё
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function OrderButton({
  target,
  days = USUAL_HORIZON,
  ...button
}: { target: Target; days?: number } & Pick<ButtonProps, 'variant' | 'size'>) {
  return (
    <DialogButton {...button} label="Заказать недостающее" dialogSize="lg">
      {() => <RenewalOrder target={target} days={days} />}
    </DialogButton>
  );
}
