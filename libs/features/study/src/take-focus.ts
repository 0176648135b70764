/** Brings a keyboard or a screen reader to what has just appeared. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();

/** The same for a text, which is no stop of the Tab key. */
export const READ_NEXT = { ref: takeFocus, tabIndex: -1, style: { outline: 'none' } };
