import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const FONT = '"Golos Text Variable", system-ui, sans-serif';

const CLOSE = { 'aria-label': 'Закрыть' };

/** Green, for "admitted". Every shade used for text or buttons passes WCAG AA on white and on the page's grey. */
export const theme = createTheme({
  fontFamily: FONT,
  primaryColor: 'brand',
  primaryShade: 7,
  black: '#1a2226',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  colors: {
    brand: [
      '#ecf7f3',
      '#d7eee6',
      '#b0dccd',
      '#85c8b2',
      '#5ab097',
      '#37977c',
      '#22806a',
      '#176b58',
      '#14594a',
      '#0f463a',
    ],
    red: ['#fdf0ef', '#fbdedb', '#f6bab5', '#ef928a', '#e66b61', '#d9483d', '#c43328', '#b02a20', '#97231b', '#7c1d16'],
  },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: 'clamp(1.3rem, 1.1rem + 1vw, 1.625rem)', lineHeight: '1.25' },
      h2: { fontSize: '1.125rem', lineHeight: '1.35' },
      h3: { fontSize: '1rem', lineHeight: '1.4' },
    },
  },
  components: {
    // The placeholder is a focusable child that a menu may not have.
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 500 } },
    Button: { defaultProps: { fw: 500 } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] } },
    Modal: {
      defaultProps: { centered: true, closeButtonProps: CLOSE },
      styles: { title: { fontWeight: 600, fontSize: '1.125rem', lineHeight: 1.3 } },
    },
    Notification: { defaultProps: { closeButtonProps: CLOSE, withBorder: true } },
    Paper: { defaultProps: { radius: 'lg' } },
  },
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: { '--page-grey': '#f4f6f7', '--line': '#e1e6e9' },
  light: {
    '--mantine-color-dimmed': '#5a666e',
    '--mantine-color-placeholder': '#69747c',
    '--mantine-color-error': '#b02a20',
    '--mantine-color-yellow-light-color': '#6e4a00',
    '--mantine-color-blue-light-color': '#134e86',
  },
  dark: {},
});
