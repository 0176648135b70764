import { expect } from './fixtures';

const MOST_STOPS = 60;

const hasFocus = (element) => element === document.activeElement;

/** A control shows its focus by an outline, or a field by the colour of its border. */
function showsFocus(element) {
  const style = getComputedStyle(element.closest('.mantine-Input-input') ?? element);
  const [border, focusedBorder] = ['--input-bd', '--input-bd-focus'].map((name) => style.getPropertyValue(name));
  return style.outlineStyle !== 'none' || (border !== '' && border === focusedBorder);
}

/** Goes forward to a control with the Tab key alone, and checks that the user sees where they are. */
export async function tabTo(control, mostStops = MOST_STOPS) {
  await expect(control).toBeEnabled();
  for (let stops = 0; stops < mostStops && !(await control.evaluate(hasFocus)); stops += 1)
    await control.page().keyboard.press('Tab');
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
  expect(await control.evaluate(showsFocus), `the focus is seen on ${control}`).toBe(true);
}

export async function press(control, key = 'Enter', mostStops = MOST_STOPS) {
  await tabTo(control, mostStops);
  await control.page().keyboard.press(key);
}

export async function type(field, text) {
  await tabTo(field);
  await field.page().keyboard.type(text);
}
