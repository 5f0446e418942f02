import { useAddressValues } from '@precinct/shared-ui';
import { App, ConfigProvider } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { AssetView } from './AssetView';
import { TodayView } from './TodayView';
import { JobView } from './job/JobView';
import { FieldDeviceContext, useDevice, useOpenDevice } from './sync/use-field-device';
import './field.css';

function CurrentView(): ReactNode {
  const [, { isOpen }] = useDevice();
  const address = useAddressValues();
  const [job, asset] = [address.whole('job'), address.whole('asset')];
  if (!isOpen) return null;
  if (job) return <JobView key={job} id={job} />;
  return asset ? <AssetView key={asset} id={asset} /> : <TodayView />;
}

/** It loads no code later, because the shell keeps only what has been loaded once the page is ready. */
export default function FieldPage(): ReactElement {
  return (
    <FieldDeviceContext value={useOpenDevice()}>
      <ConfigProvider componentSize="large">
        <App>
          <CurrentView />
        </App>
      </ConfigProvider>
    </FieldDeviceContext>
  );
}
