import { MantineProvider } from '@mantine/core';
import { render, screen } from '@testing-library/react';
import { SelectField } from './fields';

const NONE = [null, 'Без раздела'];

test.each([
  [5, [NONE, [5, 'Охрана труда']], 'Охрана труда'],
  [null, [NONE], 'Без раздела'],
  [5, [NONE], '…'],
])('the value %s among %j is shown as «%s»', (value, options, shown) => {
  render(<SelectField label="Раздел" name="group_id" value={value} options={options} onChange={jest.fn()} />, {
    wrapper: MantineProvider,
  });
  expect(screen.getByLabelText('Раздел').selectedOptions[0].textContent).toBe(shown);
});
