import { renderHook } from '@testing-library/react';
import { CentreContext, useCentreTime } from './session-context';

test("a time is the centre's, wherever the browser is", () => {
  const wrapper = ({ children }) => <CentreContext value={{ time_zone: 'Asia/Novosibirsk' }}>{children}</CentreContext>;
  const timeOf = renderHook(useCentreTime, { wrapper }).result.current;
  expect(timeOf('2030-03-11T20:30:00Z')).toBe('12.03.2030, 03:30');
});
