import type { Bid } from '@dopusk/api-client/orders';
import { HINTS_STORAGE_KEY, pathTo } from '@dopusk/roles';
import { Page, type PageProps } from '@dopusk/ui';
import { Alert, Stepper } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useNavigate } from 'react-router-dom';
import { learnersPath } from './draft';
import { ORDER_STEPS, type OrderStep } from './steps';

function Hint({ step }: { step: (typeof ORDER_STEPS)[number] }) {
  const [stored, setSeen] = useLocalStorage<unknown>({
    key: HINTS_STORAGE_KEY,
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const seen: unknown[] = Array.isArray(stored) ? stored : [];
  if (seen.includes(step.id)) return null;
  return (
    <Alert
      role="note"
      color="blue"
      withCloseButton
      closeButtonLabel="Больше не показывать"
      onClose={() => setSeen([...seen, step.id])}
    >
      {step.text}
    </Alert>
  );
}

/** One of the three steps of ordering, with the way to the other two. */
export function OrderPage({ step, bid, children, ...page }: Omit<PageProps, 'title'> & { step: OrderStep; bid?: Bid }) {
  const navigate = useNavigate();
  const current = ORDER_STEPS.find(({ id }) => id === step) ?? ORDER_STEPS[0];
  const firstLine = bid?.basket.courses[0];
  const paths =
    bid && firstLine
      ? [
          pathTo('bidEdit', { order_id: bid.id }),
          learnersPath(bid, firstLine),
          pathTo('checkout', { order_id: bid.id }),
        ]
      : [];
  return (
    <Page {...page} title={current.title}>
      <Stepper
        size="sm"
        iconSize={30}
        visibleFrom="sm"
        active={ORDER_STEPS.indexOf(current)}
        onStepClick={(index) => paths[index] && void navigate(paths[index])}
      >
        {ORDER_STEPS.map(({ id, title }, index) => (
          <Stepper.Step key={id} label={title} allowStepSelect={index < paths.length} />
        ))}
      </Stepper>
      <Hint step={current} />
      {children}
    </Page>
  );
}
