import { MantineProvider } from '@mantine/core';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { useState } from 'react';
import { PaymentForm } from './payment-forms';

const mockConfirm = jest.fn();
jest.mock('@dopusk/api-client/orders', () => ({ useConfirmPaymentMutation: () => [mockConfirm] }));
jest.mock('@dopusk/shell', () => ({ useCentreDate: () => () => '2030-03-11' }));

test('a payment whose answer was lost is sent again unchanged, though the bid now shows it', async () => {
  function Bid() {
    const [paid_amount, setPaid] = useState(0);
    mockConfirm.mockImplementation(() => {
      setPaid(500);
      return { unwrap: () => Promise.reject({ status: null, statusText: '' }) };
    });
    const billing = { bid_id: 1, payer: { name: 'ООО «Ромашка»' }, paid_amount, debt: 500 - paid_amount };
    return <PaymentForm billing={billing} onDone={jest.fn()} />;
  }
  render(
    <MantineProvider>
      <RouterProvider router={createMemoryRouter([{ path: '/', element: <Bid /> }])} />
    </MantineProvider>,
  );
  for (const presses of [1, 2]) {
    await userEvent.click(screen.getByRole('button', { name: 'Деньги получены' }));
    await waitFor(() => expect(mockConfirm).toHaveBeenCalledTimes(presses));
    await screen.findByText(/Нет связи/);
  }
  const [[first], [second]] = mockConfirm.mock.calls;
  expect(first.body).toMatchObject({ amount: 500, expected_paid_amount: 0 });
  expect(second).toEqual(first);
});
