import './theme.css';
import ConfigProvider from 'antd/es/config-provider';
import type { ReactElement, ReactNode } from 'react';
import { FONT_FAMILY, FONT_SIZE, palette, theme } from './theme';
import { ToastHost } from './toast';

const variables = Object.entries({ ...palette, font: `${FONT_SIZE}px/1.55 ${FONT_FAMILY}` })
  .map(([name, value]) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}: ${value};`)
  .join('');

const wantsStillness = window.matchMedia('(prefers-reduced-motion: reduce)').matches;
const shownTheme = wantsStillness ? { ...theme, token: { ...theme.token, motion: false } } : theme;

/** One palette for antd, the grid and plain elements, which read it as CSS variables such as `--text-soft`. */
export function ThemeProvider({ children }: { children: ReactNode }): ReactElement {
  return (
    <ConfigProvider
      theme={shownTheme}
      wave={{ disabled: true }}
      modal={{ mask: { blur: false } }}
      drawer={{ mask: { blur: false } }}
    >
      <style>{`:root { ${variables} }`}</style>
      <ToastHost />
      {children}
    </ConfigProvider>
  );
}
