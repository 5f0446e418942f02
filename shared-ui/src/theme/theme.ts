import type { ThemeConfig } from 'antd';

export const palette = {
  accent: '#0f6b63',
  accentSoft: '#e7f3f1',
  text: '#1b2330',
  textSoft: '#566072',
  border: '#d5d9e0',
  borderSoft: '#e8eaef',
  ground: '#f6f7f9',
  surface: '#ffffff',
} as const;

export const FONT_FAMILY = "Inter, system-ui, -apple-system, 'Segoe UI', 'Noto Sans CJK SC', sans-serif";
export const FONT_SIZE = 13;

export const theme: ThemeConfig = {
  hashed: false,
  token: {
    colorPrimary: palette.accent,
    colorPrimaryBg: palette.accentSoft,
    colorPrimaryBgHover: '#d6eae7',
    colorLink: palette.accent,
    colorLinkHover: '#0a4d47',
    colorInfo: '#1d5fbf',
    colorInfoBg: '#eef4fd',
    colorInfoBorder: '#c5d9f7',
    colorSuccess: '#1a7f43',
    colorSuccessBg: '#ecf8f0',
    colorSuccessBorder: '#b7e2c6',
    colorError: '#c0302b',
    colorText: palette.text,
    colorTextSecondary: palette.textSoft,
    colorTextDescription: palette.textSoft,
    colorTextPlaceholder: '#646d7d',
    colorBorder: palette.border,
    colorBorderSecondary: palette.borderSoft,
    colorBgLayout: palette.ground,
    fontFamily: FONT_FAMILY,
    fontSize: FONT_SIZE,
    borderRadius: 6,
    motionDurationMid: '0.12s',
    motionDurationSlow: '0.18s',
  },
  components: {
    Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none', fontWeight: 500 },
    Form: { itemMarginBottom: 14, verticalLabelPadding: '0 0 4px' },
    Table: { headerBg: palette.surface, headerColor: palette.textSoft, headerSplitColor: 'transparent' },
    Tree: { nodeSelectedBg: palette.accentSoft, indentSize: 16 },
  },
};
