// What the sign-in page needs. Nothing here may import antd's root, which would put all of antd on that page.
export { ErrorBoundary } from './page/ErrorBoundary';
export { type PageReport, PageReportContext, type PageState, usePageReport } from './page/page-report';
export { SlotHostContext, type SlotHostProps } from './page/Slot';
export { Icon, type IconName, iconNames } from './theme/Icon';
export { ThemeProvider } from './theme/ThemeProvider';
export { toast } from './theme/toast';
